import type { StorageClient } from '../core/persistence.ts'
import type { RecordListener } from '../log/ledger.ts'
import { eventOf, factOf } from '../thread/facts.ts'

/**
 * Only the tab that gets a response learns the server's time. It logs that before the next events, so that
 * other tabs, and this one after a reload, do not take a fresh card for an expired one.
 */
export function clockSharer({
  ledger,
  state,
  dispatch,
}: Pick<StorageClient, 'ledger' | 'state' | 'dispatch'>): RecordListener {
  /** By log, since storage replaces the log when the thread is loaded again or deleted. */
  const logged = new WeakMap<object, number>()
  return (record, origin) => {
    if (!('events' in record)) return
    if (origin === 'storage') {
      for (const event of record.events) {
        const fact = factOf(event)
        if (fact?.kind !== 'clock') continue
        logged.set(ledger.log, fact.offsetMs)
        dispatch({ type: 'clock-compared', offsetMs: fact.offsetMs })
      }
    } else if (state().clockOffsetMs !== (logged.get(ledger.log) ?? 0)) {
      const offsetMs = state().clockOffsetMs
      logged.set(ledger.log, offsetMs)
      ledger.write({ events: [eventOf({ kind: 'clock', offsetMs })] }, 'device')
    }
  }
}
