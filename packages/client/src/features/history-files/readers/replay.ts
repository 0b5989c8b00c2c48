import type { Core } from '../../../core/core.ts'
import type { EventReader } from '../../../core/read/event-reader.ts'
import type { Helpers } from '../helpers.ts'
import { overlapFilter } from './overlaps.ts'
import { readHistory, type HistorySource } from './read.ts'

export interface ReplayOptions {
  onProgress?: (progress: { events: number; bytes: number }) => void
  signal?: AbortSignal
}

export type ReplayUses = Pick<
  Core,
  | 'options'
  | 'limits'
  | 'ledger'
  | 'dialectContext'
  | 'state'
  | 'dispatch'
  | 'guard'
  | 'openReader'
  | 'load'
  | 'giveUpOn'
  | 'whenWritable'
>

/** All or nothing: whatever can fail does so before the thread is touched. */
export async function replay(
  helpers: Helpers,
  uses: ReplayUses,
  source: HistorySource,
  options: ReplayOptions,
): Promise<void> {
  const { ChatError, isObject } = helpers
  const { ledger, state, dispatch, openReader, load, giveUpOn, whenWritable } = uses
  const reader = openReader('file')
  const events = await readAndCheck(helpers, uses, source, reader, options)
  const start = events.find((event) => isObject(event) && event.type === 'RUN_STARTED')
  const threadId = isObject(start) && typeof start.threadId === 'string' ? start.threadId : undefined
  if (threadId !== undefined) dispatch({ type: 'thread-named', threadId })

  await whenWritable(() => {
    const held = ledger.log.newest?.start?.threadId
    if (held && threadId && threadId !== held && threadId !== state().threadId) {
      throw new ChatError(
        'invalid-history',
        `This history is of thread "${threadId}", not "${held}". Open it in a new client.`,
      )
    }
    const live = new Set(Array.from(ledger.thread.live, ({ id }) => id))
    return load(
      () => events.splice(0),
      (event) => reader.read(event, 'file'),
      () => giveUpOn((runId) => !live.has(runId)),
    )
  })
}

/** The history's events, once it is sure that logging them cannot fail. */
async function readAndCheck(
  helpers: Helpers,
  { options, limits, dialectContext: context, guard }: ReplayUses,
  source: HistorySource,
  reader: EventReader,
  { onProgress, signal }: ReplayOptions,
): Promise<unknown[]> {
  const { ChatError, createDecoder, exportVersion, isObject, nestsDeeperThan, noteOf, pacer } = helpers
  const { strict, dialects = [] } = options
  const pace = pacer()
  const checkStrictly = strict ? createDecoder({ dialects, context, strict, limits, report() {} }) : undefined
  const probe = createDecoder({ dialects, context, limits, report() {} })
  const pushUnlessRepeated = overlapFilter(helpers, (frame, id) => reader.push(frame, id))
  let count = 0
  await readHistory(helpers, source, {
    limits,
    signal,
    isDialectEvent: (event) => probe(event).length > 0,
    event(event, id) {
      count++
      checkStrictly?.(event)
      if (id && reader.frames.goesBack(id)) reader.frames.reconnected()
      pushUnlessRepeated(event, id)
    },
    progress(bytes) {
      guard(onProgress, { events: count, bytes })
      return pace()
    },
  })

  const events = reader.buffer.drain()
  const { version = exportVersion } = isObject(events[0]) ? noteOf<{ version: number }>(events[0]) : {}
  if (version > exportVersion)
    throw new ChatError(
      'invalid-history',
      `This export is of version ${version}. Upgrade Holdpoint to open it.`,
    )
  for (let start = 0; start < events.length; start += 1024) {
    // The list around the events is one more level.
    if (nestsDeeperThan(events.slice(start, start + 1024), limits.depth + 1))
      throw new ChatError('limit-exceeded', `The history nests deeper than limits.depth (${limits.depth}).`)
    await pace()
  }
  return events
}
