import type { Core } from '../../core/core.ts'
import type { Feature } from '../../core/feature.ts'
import { Delivery } from '../../log/delivery.ts'
import type { Ledger } from '../../log/ledger.ts'
import { historyOf } from './history-of-snapshot.ts'

export interface ServerRendering extends Feature {
  /** While the client shows `initialSnapshot`, a ledger of its own that holds it. Making one changes nothing. */
  renderedLedger(): Ledger | undefined
}

type Uses = Pick<Core, 'options' | 'ledger' | 'state' | 'dispatch' | 'logChanged' | 'giveUpOn'>

/** Where neither a history nor storage has the thread, it goes on from what the server rendered. */
export function serverRendering(uses: Uses): ServerRendering {
  const { options, ledger, state, dispatch, logChanged, giveUpOn } = uses

  function fill(target: Ledger): Ledger {
    const delivery = new Delivery(target)
    for (const event of historyOf(options.initialSnapshot!)) delivery.accept(event, 'file')
    return target
  }

  return {
    renderedLedger: () => state().serverRendered && fill(ledger.emptyCopy()),
    afterLoad() {
      if (!state().serverRendered || state().beforeHistory) return
      dispatch({ type: 'server-rendered-logged' })
      if (ledger.log.newest) return
      fill(ledger)
      giveUpOn(() => true)
      logChanged()
    },
  }
}
