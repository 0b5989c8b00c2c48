import type { InterruptKey } from '../../chat-types.ts'
import type { CommandResult } from '../../core/commands.ts'
import type { Core } from '../../core/core.ts'
import { alreadyAnswered, ok } from '../../core/result.ts'
import { cancelled } from '../../core/send/resume.ts'
import { ChatError } from '../../errors.ts'
import { defined } from '../../json/values.ts'
import type { Result } from '../../options.ts'
import type { Answer, Interrupt } from '../../snapshot.ts'
import { approval, denial, takesVerdict, verdictOf } from '../../thread/answers.ts'
import { cardOf } from '../../thread/interrupts.ts'
import type { Occurrence } from '../../thread/records.ts'
import type { KeptAnswers } from './kept-answers.ts'

/** Answers interrupts, by their `key`. One pause is one batch: it goes out when each of them has an answer. */
export interface InterruptManager {
  /** `editedArgs` replaces the call's arguments, where `canEdit` allows it. `remember` allows the tool from now on, where `canRemember` does. */
  approve<Edits = unknown>(
    key: InterruptKey<Edits> | string,
    options?: { editedArgs?: NoInfer<Edits>; remember?: boolean },
  ): Promise<Result>
  reject(
    key: string,
    options?: {
      reason?: string
      /** What else the schema wants with a no. @internal */
      fields?: unknown
    },
  ): Promise<Result>
  /** Answers with any value that fits `responseSchema`. */
  respond(key: string, value: unknown): Promise<Result>
  /** Tells the agent that no answer is coming. */
  cancel(key: string): Promise<Result>
  /** Takes back an answer that is only staged. */
  undo(key: string): Promise<Result>
  /** Takes back "Always allow" for one of the tools in `snapshot.remembered`. Only a stand-in may lack it. */
  forget?(toolName: string): Promise<Result>
  /** Puts the card away, and sends the agent nothing. The thread server ends it for everybody. */
  dismiss(key: string): Promise<Result>
  /** Approves every approval and confirmation that waits for an answer. Forms are left alone. */
  approveAll(): Promise<Result>
  /** Rejects the same ones. An answer that is staged stays as it is. */
  rejectAll(options?: { reason?: string }): Promise<Result>
  /** Sends every fully answered pause, and sends failed answers again. */
  submit(): Promise<Result>
  /** The same commands, but an answer waits for a later command even if it completes its pause. @internal */
  holding?(): InterruptManager
}

type Uses = Pick<
  Core,
  | 'options'
  | 'ledger'
  | 'now'
  | 'logFact'
  | 'send'
  | 'command'
  | 'whenCaughtUp'
  | 'requireTransport'
  | 'openCards'
  | 'stage'
  | 'submit'
  | 'unlessOvertaken'
>

type Choice = (card: Interrupt) => Answer

export function createInterruptManager(
  uses: Uses,
  server?: KeptAnswers,
  holds?: boolean,
): Required<InterruptManager> {
  const { options, ledger, now, logFact, send, openCards, stage, submit, unlessOvertaken } = uses

  const isBeingSent = (key: string): unknown =>
    server?.isSending(key) || openCards().some((card) => card.key === key && card.status === 'submitting')

  function withCard(
    key: string,
    act: (card: Interrupt, occurrence: Occurrence) => CommandResult,
  ): Promise<Result> {
    if (isBeingSent(key)) return Promise.resolve(alreadyAnswered())
    return unlessOvertaken(() => {
      const occurrence = ledger.thread.interrupts.find(key)
      if (!occurrence)
        throw new ChatError('invalid-answer', `No interrupt has the key "${key}". Pass its key, not its id.`)
      if (occurrence.settled || isBeingSent(key)) return alreadyAnswered()
      return act(cardOf(occurrence, now()), occurrence)
    }, key)
  }

  /** With no server, the list is this device's own. A list from a history never becomes part of it. */
  function setRemembered(toolName: string, isAllowed: boolean): Result {
    const others = ledger.thread.rememberedHere?.filter((name) => name !== toolName) ?? []
    logFact({ kind: 'remembered', toolNames: isAllowed ? [...others, toolName] : others })
    return ok
  }

  function answer(cards: Interrupt[], choose: Choice, remember?: boolean): CommandResult {
    if (remember && !cards[0]!.canRemember)
      throw new ChatError('invalid-answer', 'This request cannot be allowed for good.')
    const kept = server?.answer(cards, choose, remember)
    if (kept) return kept
    stage(cards, choose, !holds)
    if (remember) setRemembered(cards[0]!.toolName!, true)
    const local = cards.find(({ source }) => source === 'local')
    const sent = holds || options.autoSubmit === false ? undefined : submit(cards, false)
    return sent ?? (local ? send({ pauseId: local.runId }) : ok)
  }

  const answerOne = (key: string, choose: Choice, remember?: boolean): Promise<Result> =>
    withCard(key, (card) => answer([card], choose, remember))

  const verdict = (key: string, choose: Choice, remember?: boolean): Promise<Result> =>
    answerOne(
      key,
      (card) => {
        if (takesVerdict(card)) return choose(card)
        throw new ChatError('invalid-answer', 'This request asks for a value. Use respond() or cancel().')
      },
      remember,
    )

  const waitsForVerdict = ({ kind, status }: Interrupt): boolean =>
    kind !== 'input' && (status === 'pending' || status === 'failed')

  const verdictOnAll = (choose: Choice): Promise<Result> =>
    unlessOvertaken(() => answer(openCards().filter(waitsForVerdict), choose))

  function logOnly(fact: { kind: 'answer' | 'dismiss'; key: string }): Result {
    logFact(fact)
    return ok
  }

  function submitAll(): CommandResult {
    uses.requireTransport()
    const sent = server?.submit() ?? submit(openCards(), true)
    const unanswered = openCards().filter(({ status }) => status !== 'staged' && status !== 'submitting')
    if (sent || !unanswered.length) return sent ?? ok
    const ids = unanswered.map(({ id }) => `"${id}"`).join(', ')
    throw new ChatError('invalid-answer', `Nothing was sent: ${ids} must be answered first.`)
  }

  return {
    approve: (key, how) => verdict(key, (card) => approval(card, how?.editedArgs), how?.remember),
    reject: (key, why) => verdict(key, (card) => denial(card, why?.reason, why?.fields)),
    respond: (key, payload) => answerOne(key, () => defined({ status: 'resolved', payload })),
    cancel: (key) => answerOne(key, () => cancelled),
    undo: (key) =>
      withCard(key, (card, { staged }) =>
        staged ? logOnly({ kind: 'answer', key }) : card.status === 'staged' ? alreadyAnswered() : ok,
      ),
    dismiss: (key) =>
      withCard(key, ({ source }) =>
        server && source === 'agent' ? server.dismiss(key) : logOnly({ kind: 'dismiss', key }),
      ),
    forget: (toolName) =>
      uses.command(() =>
        uses.whenCaughtUp(() => (server ? server.forget(toolName) : setRemembered(toolName, false))),
      ),
    approveAll: () => verdictOnAll((card) => approval(card, verdictOf(card.answer).editedArgs)),
    rejectAll: (why) => verdictOnAll((card) => denial(card, why?.reason)),
    submit: () => unlessOvertaken(submitAll),
    holding: () => createInterruptManager(uses, server, true),
  }
}
