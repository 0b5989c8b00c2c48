import { ChatError } from '../errors.ts'
import { readHistory, type HistorySource } from '../history/read.ts'
import { isObject, nestsDeeperThan } from '../json/values.ts'
import { pacer } from '../pacing.ts'
import { createDecoder } from '../protocol/decoder.ts'
import { noteOf } from '../protocol/extensions.ts'
import { exportVersion } from '../features/export/export-events.ts'
import { Intake } from './intake.ts'
import type { Session } from './session.ts'

export interface ReplayOptions {
  onProgress?: (progress: { events: number; bytes: number }) => void
  signal?: AbortSignal
}

/** All or nothing: whatever can fail does so before the thread is touched. */
export async function replay(session: Session, source: HistorySource, options: ReplayOptions): Promise<void> {
  const { history, ledger } = session
  const intake = new Intake(session, 'file')
  const events = await read(session, source, intake, options)
  const start = events.find((event) => isObject(event) && event.type === 'RUN_STARTED')
  const threadId = isObject(start) && typeof start.threadId === 'string' ? start.threadId : undefined
  if (threadId !== undefined) session.adopt(threadId)

  await session.exclusively(() => {
    const held = ledger.log.newest?.start?.threadId
    if (held && threadId && threadId !== held && threadId !== session.threadId) {
      throw new ChatError(
        'invalid-history',
        `This history is of thread "${threadId}", not "${held}". Open it in a new client.`,
      )
    }
    const live = new Set(Array.from(session.thread.live, ({ id }) => id))
    return history.fold(
      () => events.splice(0),
      (raw) => intake.take(raw, true),
      () => history.giveUpOn((runId) => !live.has(runId)),
    )
  }, true)
  session.announcer.announce(false)
}

/** The history's events, once it is sure that folding them cannot fail. */
async function read(
  session: Session,
  source: HistorySource,
  { backlog }: Intake,
  { onProgress, signal }: ReplayOptions,
): Promise<unknown[]> {
  const { limits, context } = session
  const { strict, dialects = [] } = session.options
  const pace = pacer()
  const rehearse = strict ? createDecoder({ dialects, context, strict, limits, report() {} }) : undefined
  let count = 0
  await readHistory(source, {
    limits,
    signal,
    event(raw, id) {
      count++
      rehearse?.(raw)
      backlog.push(raw, id)
    },
    progress(bytes) {
      session.guard(onProgress, { events: count, bytes })
      return pace()
    },
  })

  const events = backlog.drain()
  const { version = exportVersion } = isObject(events[0]) ? noteOf<{ version: number }>(events[0]) : {}
  if (version > exportVersion) {
    throw new ChatError(
      'invalid-history',
      `This export is of version ${version}. Upgrade Holdpoint to open it.`,
    )
  }
  for (let index = 0; index < events.length; index++) {
    if (nestsDeeperThan(events[index], limits.depth)) {
      throw new ChatError('limit-exceeded', `The history nests deeper than limits.depth (${limits.depth}).`)
    }
    if (index % 1024 === 1023) await pace()
  }
  return events
}
