import type { Ledger } from '../../log/ledger.ts'
import { pacer } from '../../pacing.ts'
import type { ThreadView } from '../../thread/thread.ts'
import type { Base } from '../base.ts'

/** Brings in many events at once. The page stays responsive, and sees the thread only before and after. */
export interface HistoryLoader {
  /** Calls `step` for each item, in slices, until `next` has no more. `finish` runs before anyone sees the result. */
  load: <Item>(next: () => Item[], step: (item: Item) => void, finish?: () => void) => Promise<void>
  /** Shows the thread as it is now, until the function that it returns is called. */
  begin: () => () => void
  /** A promise for the end of the history that is loading, or nothing if there is none. */
  whileLoading: () => Promise<void> | undefined
  /** The ledger as readers may see it: while a history loads, a copy from before. */
  shownLedger: () => Ledger
}

type Uses = Pick<Base, 'ledger' | 'state' | 'dispatch' | 'waitWhile' | 'now' | 'logChanged'> & {
  snapshot: () => ThreadView
}

export function createHistoryLoader(uses: Uses): HistoryLoader {
  const { ledger, state, dispatch, waitWhile, now, logChanged, snapshot } = uses
  const whileLoading = (): Promise<void> | undefined => waitWhile(({ beforeHistory }) => beforeHistory)
  let ledgerBefore: (() => Ledger) | undefined

  function begin(): () => void {
    ledgerBefore = ledger.copyOnDemand()
    dispatch({ type: 'history-started', view: snapshot() })
    return () => {
      ledgerBefore = undefined
      dispatch({ type: 'history-ended', hasRuns: Boolean(ledger.log.newest) })
      logChanged()
    }
  }

  return {
    begin,
    whileLoading,
    shownLedger: () => ledgerBefore?.() ?? ledger,
    async load(next, step, finish) {
      while (state().beforeHistory) await whileLoading()
      const end = begin()
      const pace = pacer()
      try {
        for (let items = next(); items.length; items = next()) {
          for (const item of items) {
            step(item)
            const turn = pace()
            if (!turn) continue
            // Rendering along the way keeps the first snapshot from being one long task.
            ledger.prepareView(now())
            await turn
          }
        }
        finish?.()
      } finally {
        end()
      }
    },
  }
}
