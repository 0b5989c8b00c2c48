import type { Core } from '../../core/core.ts'
import type { Feature } from '../../core/feature.ts'
import { defined } from '../../json/values.ts'
import type { Answer, Interrupt } from '../../snapshot.ts'
import { approval, checkAnswer } from '../../thread/answers.ts'
import { factOf } from '../../thread/facts.ts'
import { cardOf } from '../../thread/interrupts.ts'
import type { Occurrence } from '../../thread/records.ts'

type Uses = Pick<Core, 'options' | 'ledger' | 'now' | 'logFact' | 'report' | 'guard' | 'persistence'>

/**
 * Answers for the person, by the app's `policy` or else by their own "Always allow". It looks only at an interrupt
 * that is raised live, and never at one from a history or storage.
 */
export function policy({ options, ledger, now, logFact, report, guard, persistence }: Uses): Feature {
  /** The interrupts that the policy has yet to be asked about. */
  const raised: { runId: string; id: string }[] = []

  function decide({ previous, run }: Occurrence, card: Interrupt): void {
    if (previous?.attempts.includes(run) && !run.hasOutput)
      return report(
        'policy',
        `"${card.id}" came back with no progress since its answer, so the person is asked.`,
      )
    const byPolicy = guard(options.policy, card)
    const isAllowed = card.canRemember && ledger.thread.rememberedHere?.includes(card.toolName!)
    const choice = byPolicy || (isAllowed && approval(card))
    if (!choice) return
    if (choice instanceof Promise)
      return report('policy', 'A policy must answer at once, not with a promise.')
    const fault = checkAnswer(card, choice, options.transport?.keepsDigits)
    if (fault) return report('policy', `The policy's answer to "${card.id}" does not fit. ${fault.message}`)
    const { status, payload, reason } = choice
    const via: Answer['via'] = byPolicy ? 'policy' : 'remembered'
    const answer = defined({
      status,
      payload,
      reason,
      by: byPolicy ? via : undefined,
      via,
      at: new Date(now()).toISOString(),
    })
    logFact({ kind: 'answer', key: card.key, answer })
  }

  /** Logs, once for each open card, whether it may offer "Always allow". */
  function markRememberable(): void {
    for (const occurrence of ledger.thread.interrupts.open) {
      if (occurrence.notes?.access?.own) continue
      const card = cardOf(occurrence, now())
      const isPlainApproval = card.kind === 'approval' && card.toolName && card.reason !== 'tool_interrupted'
      const canRemember = Boolean(isPlainApproval) && guard(options.canRemember, card) === true
      logFact({ kind: 'access', key: card.key, card: { canRemember } })
    }
  }

  const remembers = options.canRemember && !options.transport?.serverFeature
  if (!options.policy && !remembers) return {}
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
      if (remembers && persistence.leading) markRememberable()
      for (const { runId, id } of raised.splice(0)) {
        for (const occurrence of ledger.thread.runs.find(runId)?.raised ?? []) {
          if (occurrence.question.id !== id || occurrence.settled || !persistence.leading) continue
          const card = cardOf(occurrence, now())
          if (card.status === 'pending' && card.canAnswer !== false && !card.required)
            decide(occurrence, card)
        }
      }
    },
  }
}
