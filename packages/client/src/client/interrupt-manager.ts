import { ChatError } from '../errors.ts'
import { defined } from '../json/values.ts'
import type { Answer, Interrupt } from '../snapshot.ts'
import { approval, checkAnswer, denial, takesVerdict } from '../thread/answers.ts'
import { cardOf } from '../thread/interrupts.ts'
import type { Occurrence } from '../thread/records.ts'
import { isLive } from '../thread/runs.ts'
import type { Result } from '../options.ts'
import { failure, invalidCommand, ok } from '../core/result.ts'
import { answersTo } from '../core/send/resume.ts'
import type { Session } from './session.ts'

/** Answers interrupts, by their `key`. One pause is one batch: it goes out when each of them has an answer. */
export interface InterruptManager {
  /** `editedArgs` replaces the call's arguments, where `canEdit` allows it. */
  approve(key: string, options?: { editedArgs?: unknown }): Promise<Result>
  reject(key: string, options?: { reason?: string }): Promise<Result>
  /** Answers with any value that fits `responseSchema`. */
  respond(key: string, value: unknown): Promise<Result>
  /** Tells the agent that no answer is coming. */
  cancel(key: string): Promise<Result>
  /** Takes back an answer that is only staged. */
  undo(key: string): Promise<Result>
  /** Puts the card away, and sends nothing. */
  dismiss(key: string): Promise<Result>
  /** Approves every approval and confirmation that waits for an answer. Forms are left alone. */
  approveAll(): Promise<Result>
  /** Rejects the same ones. An answer that is staged stays as it is. */
  rejectAll(options?: { reason?: string }): Promise<Result>
  /** Sends every fully answered pause, and sends failed answers again. */
  submit(): Promise<Result>
}

const alreadyAnswered = (): Result =>
  failure(new ChatError('already-answered', 'This request has been answered already, so nothing was sent.'))

const openCards = ({ thread }: Session): Interrupt[] => thread.interrupts.publishOpen(Date.now())

/** Runs a command that must not act if, since the person chose, another tab has sent something or its request has ended. */
export function unlessOvertaken(
  session: Session,
  body: () => Result | Promise<Result>,
  key?: string,
): Promise<Result> {
  const lastRequest = (): unknown => {
    const { interrupts, latest } = session.thread
    const run = key === undefined ? latest : interrupts.find(key)?.attempts.at(-1)
    return run && `${run.request?.id} ${isLive(run)}`
  }
  // A client that was disconnected shows an older thread than storage is about to give it.
  const hasThread = session.ledger.log.events.length > 0
  const shown = lastRequest()
  const start = (): Result | Promise<Result> => {
    const seen = hasThread ? shown : lastRequest()
    return session.exclusively(() => (lastRequest() === seen ? body() : alreadyAnswered()))
  }
  return session.command(() => session.persistence.open?.()?.then(start) ?? start())
}

/** Sends the pauses that are ready. Returns nothing if none is. */
export function submit(session: Session, cards: Interrupt[], insist: boolean): Promise<Result> | undefined {
  const ready = [...new Set(cards.map(({ runId }) => runId))].filter((id) =>
    answersTo(session.thread.runs.find(id)!, insist),
  )
  if (!ready.length) return undefined
  const orders = ready.map((pauseId) => session.scheduler.order({ pauseId, insist }))
  return Promise.all(orders).then((results) => results.find((result) => !result.ok) ?? ok)
}

export const submitAll = (session: Session): Promise<Result> | undefined =>
  submit(session, openCards(session), true)

export function requireTransport({ options }: Session): void {
  if (!options.transport) throw invalidCommand('This client has no transport, so it can only view.')
}

/** Stages all of the answers or, if one does not fit, none. */
export function stage(session: Session, cards: Interrupt[], choose: (card: Interrupt) => Answer): void {
  requireTransport(session)
  const at = new Date().toISOString()
  const answers = cards.map((card) => {
    const answer = asJson(choose(card))
    const fault = checkAnswer(card, answer)
    if (fault) throw fault
    return { ...answer, at }
  })
  session.publisher.error = undefined
  cards.forEach(({ key }, index) => session.note({ kind: 'answer', key, answer: answers[index]! }))
}

/** What is checked and recorded is what will be sent, whatever the caller does to its object later. */
function asJson(answer: Answer): Answer {
  try {
    return JSON.parse(JSON.stringify(answer)) as Answer
  } catch (cause) {
    throw new ChatError('invalid-answer', 'The answer was not sent: it cannot be written as JSON.', { cause })
  }
}

function isBeingAnswered({ thread }: Session, key: string): boolean {
  const occurrence = thread.interrupts.find(key)
  return Boolean(occurrence && !occurrence.settled && cardOf(occurrence, Date.now()).status === 'submitting')
}

export function createInterruptManager(session: Session): InterruptManager {
  const withCard = (
    key: string,
    act: (card: Interrupt, occurrence: Occurrence) => Result | Promise<Result>,
  ): Promise<Result> =>
    isBeingAnswered(session, key)
      ? Promise.resolve(alreadyAnswered())
      : unlessOvertaken(
          session,
          () => {
            const occurrence = session.thread.interrupts.find(key)
            if (!occurrence)
              throw new ChatError(
                'invalid-answer',
                `No interrupt has the key "${key}". Pass its key, not its id.`,
              )
            if (occurrence.settled || isBeingAnswered(session, key)) return alreadyAnswered()
            return act(cardOf(occurrence, Date.now()), occurrence)
          },
          key,
        )

  function answer(cards: Interrupt[], choose: (card: Interrupt) => Answer): Result | Promise<Result> {
    stage(session, cards, choose)
    const local = cards.find(({ source }) => source === 'local')
    const sent = session.options.autoSubmit === false ? undefined : submit(session, cards, false)
    return sent ?? (local ? session.scheduler.order({ pauseId: local.runId }) : ok)
  }

  const answerOne = (key: string, choose: (card: Interrupt) => Answer): Promise<Result> =>
    withCard(key, (card) => answer([card], choose))

  const verdict = (key: string, choose: (card: Interrupt) => Answer): Promise<Result> =>
    answerOne(key, (card) => {
      if (takesVerdict(card)) return choose(card)
      throw new ChatError('invalid-answer', 'This request asks for a value. Use respond() or cancel().')
    })

  const verdictOnAll = (choose: (card: Interrupt) => Answer): Promise<Result> =>
    unlessOvertaken(session, () =>
      answer(
        openCards(session).filter(
          ({ kind, status }) => kind !== 'input' && (status === 'pending' || status === 'failed'),
        ),
        choose,
      ),
    )

  const record = (fact: { kind: 'answer' | 'dismiss'; key: string }): Result => {
    session.note(fact)
    return ok
  }

  return {
    approve: (key, options) => verdict(key, (card) => approval(card, options?.editedArgs)),
    reject: (key, options) => verdict(key, (card) => denial(card, options?.reason)),
    respond: (key, payload) => answerOne(key, () => defined({ status: 'resolved', payload })),
    cancel: (key) => answerOne(key, () => ({ status: 'cancelled' })),
    undo: (key) => withCard(key, (_, { staged }) => (staged ? record({ kind: 'answer', key }) : ok)),
    dismiss: (key) => withCard(key, () => record({ kind: 'dismiss', key })),
    approveAll: () => verdictOnAll((card) => approval(card)),
    rejectAll: (options) => verdictOnAll((card) => denial(card, options?.reason)),
    submit: () =>
      unlessOvertaken(session, () => {
        requireTransport(session)
        const sent = submitAll(session)
        const unanswered = openCards(session).filter(
          ({ status }) => status !== 'staged' && status !== 'submitting',
        )
        if (sent || !unanswered.length) return sent ?? ok
        throw new ChatError(
          'invalid-answer',
          `Nothing was sent: ${unanswered.map(({ id }) => `"${id}"`).join(', ')} must be answered first.`,
        )
      }),
  }
}
