import type { Base } from '../base.ts'
import type { LostRuns } from '../lost-runs.ts'
import { asChatError } from '../result.ts'
import type { EventReader, OpenReader } from './event-reader.ts'

/** The events that the app gives to `receive()`. */
export interface PushedEvents {
  /** `tab` names the tab that got the event. Each tab has its own place in a run, so each has its own reader. */
  readPushed: (event: unknown, tab?: string) => void
  /** The log was replaced, so the readers' places in it no longer apply. */
  resetPushed: () => void
}

type Uses = Pick<Base, 'ledger' | 'fail'> & Pick<LostRuns, 'abandon'> & { openReader: OpenReader }

export function createPushedEvents({ ledger, fail, abandon, openReader }: Uses): PushedEvents {
  const readers = new Map<string | undefined, EventReader>()
  return {
    resetPushed: () => readers.clear(),
    readPushed(event, tab) {
      const reader = readers.get(tab) ?? openReader('receive')
      readers.set(tab, reader)
      try {
        reader.push(event)
        reader.flush()
      } catch (thrown) {
        const error = asChatError(thrown, 'protocol')
        const { busy } = ledger.thread
        readers.delete(tab)
        if (busy) abandon(busy.id, error)
        else fail(error)
      }
    },
  }
}
