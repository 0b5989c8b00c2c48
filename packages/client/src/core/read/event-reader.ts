import { dialectNeededBy } from '../../dialect-hints.ts'
import type { RawEvent } from '../../dialect.ts'
import { ChatError, type Report } from '../../errors.ts'
import { Delivery } from '../../log/delivery.ts'
import type { Origin } from '../../log/ledger.ts'
import { RepeatedFrames } from '../../log/repeated-frames.ts'
import { Reply } from '../../log/reply.ts'
import { createDecoder } from '../../protocol/decoder.ts'
import { DeltaJoiner } from '../../protocol/delta-joiner.ts'
import { isFact } from '../../protocol/extensions.ts'
import type { RunInput } from '../../protocol/messages.ts'
import { continuesRow } from '../../protocol/token-rows.ts'
import { withoutRaw } from '../../protocol/without-raw.ts'
import type { Base } from '../base.ts'

/** A file and a subscription start at the thread's beginning. A response and `receive()` go on from its end. */
export type Source = 'response' | 'receive' | 'file' | 'subscription'

/** One stream's path from parsed frames to the log: repeats, dialects, checks, then delivery. */
export interface EventReader {
  readonly frames: RepeatedFrames
  readonly delivery: Delivery
  /** Only a response has one. */
  readonly reply: Reply | undefined
  /** Frames wait here, with rows of tokens joined, which is why a token costs little more than parsing it. */
  readonly buffer: DeltaJoiner<unknown>
  /** How many events were new to the log. */
  newEvents(): number
  /** Adds a frame to the buffer. */
  push(frame: unknown, id?: string): void
  /** Logs one frame of the buffer. Throws for an event past a limit and, in strict mode, for a breach. */
  read(frame: unknown, origin: Origin): void
  /** Logs the whole buffer as live events. */
  flush(): void
  /** Logs where a subscription stands, so that a reload can go on from there. */
  saveCursor(): void
}

/** `input` is the request that a response answers. */
export type OpenReader = (source: Source, input?: RunInput) => EventReader

type Uses = Pick<
  Base,
  | 'options'
  | 'limits'
  | 'ledger'
  | 'dialectContext'
  | 'report'
  | 'guard'
  | 'dispatch'
  | 'changed'
  | 'logChanged'
> & {
  /** Runs once live events are in the log. */
  afterChange: () => void
}

export function createEventReaders(uses: Uses): OpenReader {
  const { options, limits, ledger, dialectContext, report, guard, dispatch, changed, logChanged } = uses
  const { dialects = [], strict, onEvent, keepRawEvents } = options
  /** The dialects that the app has, or has been told to add. */
  const knownDialects = new Set(dialects.map(({ name }) => name))
  /** Nothing would read or keep raw material, so it need not wait in a buffer, or divide a row of tokens. */
  const ignoresRaw =
    keepRawEvents === false && !onEvent && !strict && dialects.every((dialect) => dialect.ignoresRaw)
  // `onEvent` is promised every token by itself.
  const continues = onEvent ? () => false : continuesRow(dialects, limits.depth, ignoresRaw)

  function reportMissingDialect(frame: RawEvent): void {
    const name = dialectNeededBy(frame)
    if (!name || knownDialects.has(name)) return
    knownDialects.add(name)
    report('missing-dialect', `This stream needs ${name}() in \`dialects\`, or cards may be missing.`)
  }

  /** The person must hear of a cut history too, since a card on screen may have been answered. */
  const reportFault: Report = (code, message, event) => {
    report(code, message, event)
    if (code === 'cut-history') dispatch({ type: 'failed', error: new ChatError('invalid-history', message) })
  }

  return (source, input) => {
    const context =
      source === 'receive' ? Object.create(dialectContext, { pushed: { value: true } }) : dialectContext
    const decode = createDecoder({ dialects, context, input, strict, limits, report: reportFault })
    const delivery = new Delivery(ledger, { ordered: source === 'file' || source === 'subscription' })
    const reply = input && new Reply(ledger, delivery, { threadId: input.threadId, runId: input.runId })
    const cursor = source === 'subscription' ? ledger.log.cursor : undefined
    const frames = new RepeatedFrames(cursor?.id)
    const buffer = new DeltaJoiner(continues)
    let newEvents = 0
    let lastType: unknown
    if (cursor) delivery.resume(cursor)

    function read(frame: unknown, origin: Origin): void {
      lastType = (frame as RawEvent | undefined)?.type
      if (typeof lastType === 'string') reportMissingDialect(frame as RawEvent)
      for (const event of decode(frame)) {
        if (event.type === 'RUN_STARTED') dispatch({ type: 'thread-named', threadId: event.threadId })
        const kept = keepRawEvents === false ? withoutRaw(event) : event
        // A response may hold facts only if it is the thread server's, which drops any that its agent sends.
        const into = options.transport?.serverFeature && isFact(event) ? delivery : (reply ?? delivery)
        if (kept && !into.accept(kept, origin)) continue
        if (kept) newEvents++
        if (onEvent) guard(onEvent, event, { replayed: origin !== 'live' })
      }
    }

    function saveCursor(): void {
      const id = frames.lastId
      if (source !== 'subscription' || id === undefined || id === ledger.log.cursor?.id) return
      // A dialect, the strict check, an open chunk and ids that may repeat each need a memory that a reload
      // would lose. With any of them, the cursor moves only between runs.
      const hasMemory = dialects.length || strict || !frames.idsCount || String(lastType).endsWith('_CHUNK')
      if (!(hasMemory && delivery.inRun)) ledger.write({ cursor: delivery.cursor(id) }, 'live')
    }

    return {
      frames,
      delivery,
      reply,
      buffer,
      read,
      saveCursor,
      newEvents: () => newEvents,
      push(frame, id) {
        if (id && !frames.admit(frame, id)) return
        if (!ignoresRaw || (frame as RawEvent | null)?.type !== 'RAW') buffer.push(frame)
      },
      flush() {
        changed()
        // Live events prove that the server is within reach, even if it has refused a request since.
        if (source === 'subscription') dispatch({ type: 'following' })
        try {
          for (const frame of buffer.drain()) read(frame, 'live')
          reply?.flush()
          saveCursor()
        } finally {
          logChanged()
          uses.afterChange()
        }
      },
    }
  }
}
