import type { AgUiEvent } from '../protocol/events.ts'
import { factOf } from '../thread/facts.ts'
import type { Ledger } from './ledger.ts'
import type { Log, LogRecord } from './log.ts'

/** The log without the facts that later ones have made redundant. It folds to the same thread. */
export function compact({ log, thread }: Ledger): LogRecord[] {
  return recordsOf(log, (event) => {
    const fact = factOf(event)
    switch (fact?.kind) {
      case 'answer': {
        const occurrence = thread.interrupts.find(fact.key)
        // While its card is open, an answer that was changed stays, so that an old export cannot bring it back as new.
        const counts = occurrence && (!occurrence.settled || occurrence.overruled === fact)
        return counts || occurrence?.question.source === 'local'
      }
      case 'queue':
        return thread.queue.get(fact.message.id) === fact
      case 'unqueue':
        return false
      case 'lost':
        return !thread.runs.find(fact.runId)?.ending || Boolean(fact.stopped)
      default:
        return true
    }
  })
}

/** The events that pass `keep`, as few records. Later writes never change them. */
function recordsOf(log: Log, keep: (event: AgUiEvent) => boolean): LogRecord[] {
  const { events, owners } = log.copy()
  const records: LogRecord[] = []
  let last: { events: AgUiEvent[]; track?: string } | undefined
  events.forEach((event, index) => {
    if (!keep(event)) return
    const track = owners[index]?.id
    if (last && last.track === track) last.events.push(event)
    else records.push((last = track === undefined ? { events: [event] } : { events: [event], track }))
  })
  if (log.cursor) records.push({ cursor: log.cursor })
  return records
}
