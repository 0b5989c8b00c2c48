import type { Core } from '../../core/core.ts'
import type { Feature } from '../../core/feature.ts'
import { defined } from '../../json/values.ts'
import type { Interrupt } from '../../snapshot.ts'
import { checkAnswer } from '../../thread/answers.ts'
import { factOf } from '../../thread/facts.ts'
import { cardOf } from '../../thread/interrupts.ts'
import type { Occurrence } from '../../thread/records.ts'

type Uses = Pick<Core, 'options' | 'ledger' | 'now' | 'logFact' | 'report' | 'guard' | 'persistence'>

/** Asks the app's `policy` about each interrupt that is raised live, and never about one from a history or storage. */
export function policy({ options, ledger, now, logFact, report, guard, persistence }: Uses): Feature {
  /** The interrupts that the policy has yet to be asked about. */
  const raised: { runId: string; id: string }[] = []

  function decide({ previous, run }: Occurrence, card: Interrupt): void {
    if (previous?.attempts.includes(run) && !run.hasOutput)
      return report('policy', `"${card.id}" came back with no progress since its answer, so the person is asked.`)
    const choice = guard(options.policy, card)
    if (!choice) return
    if (choice instanceof Promise) return report('policy', 'A policy must answer at once, not with a promise.')
    const fault = checkAnswer(card, choice)
    if (fault) return report('policy', `The policy's answer to "${card.id}" does not fit. ${fault.message}`)
    const { status, payload, reason } = choice
    const answer = defined({ status, payload, reason, by: 'policy', via: 'policy' as const, at: new Date(now()).toISOString() })
    logFact({ kind: 'answer', key: card.key, answer })
  }

  if (!options.policy) return {}
  return {
    onRecord(record, origin) {
      if (!('events' in record) || (origin !== 'live' && origin !== 'device')) return
      for (const event of record.events) {
        const fact = factOf(event)
        if (event.type === 'RUN_FINISHED' && event.outcome?.type === 'interrupt') {
          const runId = ledger.log.track(record.track!).runId!
          for (const id of new Set(event.outcome.interrupts.map(({ id }) => id))) raised.push({ runId, id })
        }
        // Whether to repeat a browser tool that may have run is never a policy's decision.
        if (fact?.kind === 'ask' && fact.own && fact.interrupt.reason !== 'tool_interrupted')
          raised.push({ runId: fact.runId, id: fact.interrupt.id })
      }
    },
    afterChange() {
      for (const { runId, id } of raised.splice(0)) {
        for (const occurrence of ledger.thread.runs.find(runId)?.raised ?? []) {
          if (occurrence.question.id !== id || occurrence.settled || !persistence.leading) continue
          const card = cardOf(occurrence, now())
          if (card.status === 'pending' && card.canAnswer !== false && !card.required) decide(occurrence, card)
        }
      }
    },
  }
}
