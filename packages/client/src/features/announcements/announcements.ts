import type { Core } from '../../core/core.ts'
import type { Feature } from '../../core/feature.ts'
import { cardOf } from '../../thread/interrupts.ts'

/** Calls the app's `onInterrupt` once for each card that waits for an answer. */
export function announcements({
  options,
  ledger,
  now,
  guard,
}: Pick<Core, 'options' | 'ledger' | 'now' | 'guard'>): Feature {
  const announced = new Set<string>()
  return {
    afterChange() {
      if (!options.onInterrupt) return
      for (const occurrence of ledger.thread.interrupts.open) {
        if (announced.has(occurrence.question.key)) continue
        const card = cardOf(occurrence, now())
        if (card.status === 'submitting' || (card.status === 'staged' && occurrence.notes?.approval?.answer))
          continue
        announced.add(card.key)
        guard(options.onInterrupt, card)
      }
    },
  }
}
