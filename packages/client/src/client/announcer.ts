import { defined } from '../json/values.ts'
import type { Interrupt } from '../snapshot.ts'
import { checkAnswer } from '../thread/answers.ts'
import { cardOf } from '../thread/interrupts.ts'
import type { Occurrence } from '../thread/records.ts'
import type { Session } from './session.ts'

declare const process: { env: { NODE_ENV?: string } }

function inProduction(): boolean {
  try {
    return process.env.NODE_ENV === 'production'
  } catch {
    return false
  }
}

/** Tells the app, once each, of a new interrupt and of a dialect that it lacks. */
export class Announcer {
  readonly #session: Session
  readonly #announced = new Set<string>()
  readonly #missed = new Set<string>()

  constructor(session: Session) {
    this.#session = session
  }

  /** The policy is asked only about interrupts that were raised `live`. */
  announce(live: boolean): void {
    const session = this.#session
    if (session.history.folding || session.publisher.veiled) return
    const { interrupts } = session.thread
    for (const occurrence of interrupts.open) {
      const { key } = occurrence.question
      if (this.#announced.has(key)) continue
      const card = cardOf(occurrence, Date.now())
      if (card.status === 'submitting') continue
      this.#announced.add(key)
      if (live && card.status === 'pending' && session.persistence.leading)
        this.#applyPolicy(occurrence, card)
      session.guard(session.options.onInterrupt, card)
    }
  }

  #applyPolicy({ previous, run }: Occurrence, card: Interrupt): void {
    const session = this.#session
    if (!session.options.policy) return
    if (previous?.attempts.includes(run) && !run.hasOutput) {
      session.report(
        'policy',
        `"${card.id}" came back with no progress since its answer, so the person is asked.`,
      )
      return
    }
    const choice = session.guard(session.options.policy, card)
    if (!choice) return
    if (choice instanceof Promise)
      return session.report('policy', 'A policy must answer at once, not with a promise.')
    const { status, payload, reason } = choice
    const fault = checkAnswer(card, choice)
    const answer = defined({ status, payload, reason, by: 'policy', at: new Date().toISOString() })
    if (fault) session.report('policy', `The policy's answer to "${card.id}" does not fit. ${fault.message}`)
    else session.note({ kind: 'answer', key: card.key, answer })
  }

  missDialect(name: string): void {
    const { options, report } = this.#session
    if (this.#missed.has(name) || options.dialects?.some((dialect) => dialect.name === name)) return
    this.#missed.add(name)
    const message = `This stream needs ${name}() in \`dialects\`, or cards may be missing.`
    report('missing-dialect', message)
    if (!inProduction()) console.warn(`Holdpoint: ${message}`)
  }
}
