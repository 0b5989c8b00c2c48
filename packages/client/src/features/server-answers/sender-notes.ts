import type { Core } from '../../core/core.ts'
import type { RunNote, SenderNote } from '../../protocol/extensions.ts'
import { unconfirmedAnswers } from '../../thread/evidence.ts'
import { factOf } from '../../thread/facts.ts'

/** By the `note` of a request, which is one object in its fact and in what the transport is given. */
export type SenderNotes = WeakMap<RunNote, SenderNote>

/** Notes what this device knows of the thread as each of its requests is logged, for `serverTransport` to send. */
export function keepSenderNotes({ ledger }: Pick<Core, 'ledger'>, notes: SenderNotes): void {
  ledger.listen((record, origin) => {
    const request = origin === 'device' && 'events' in record ? factOf(record.events[0]!) : undefined
    if (request?.kind !== 'request') return
    const { note, turn, parentRunId } = request
    const pause = parentRunId === undefined ? undefined : ledger.thread.runs.find(parentRunId)
    notes.set(note, {
      overridden: turn && (Object.keys(turn.overrides) as SenderNote['overridden']),
      unconfirmed: pause && Math.max(0, ...pause.raised.map((one) => unconfirmedAnswers(one)?.length ?? 0)),
    })
  })
}
