import type { CommandResult } from '../../core/commands.ts'
import type { Core } from '../../core/core.ts'
import { uuid } from '../../core/platform.ts'
import { interruptsOpen, invalidCommand } from '../../core/result.ts'
import { hasFunction, loggable, resolveExtras } from '../../core/send/overrides.ts'
import { cancelled } from '../../core/send/resume.ts'
import { isCatchingUp } from '../../core/state.ts'
import { defined } from '../../json/values.ts'
import type { MessageDraft, RunExtras, SendOptions } from '../../options.ts'
import type { UserMessage } from '../../protocol/messages.ts'
import type { Fact, Overrides } from '../../thread/facts.ts'
import { isNotSent } from '../../thread/unfinished.ts'

export interface MessageCommands {
  sendMessage: (input: string | MessageDraft, options: SendOptions) => CommandResult
  /** Takes back a message that is queued, or that was not sent. */
  removeMessage: (messageId: string) => void
}

type Uses = Pick<
  Core,
  | 'ledger'
  | 'state'
  | 'dispatch'
  | 'logFact'
  | 'persistence'
  | 'send'
  | 'isIdle'
  | 'keepFunctions'
  | 'whenWritable'
  | 'whenCaughtUp'
  | 'requireTransport'
  | 'openCards'
  | 'stage'
  | 'submit'
> & {
  messageOfDraft: (draft: MessageDraft) => UserMessage | Promise<UserMessage>
  replaceMessage: (replacedId: string, message: UserMessage, overrides?: Overrides) => CommandResult
}

export function messageCommands(uses: Uses): MessageCommands {
  const { ledger, state, logFact, persistence, send, whenWritable, whenCaughtUp } = uses
  /** The last message whose files are still being read. Later messages wait for it, to keep their order. */
  let preparing: Promise<unknown> | undefined

  /** The fact that removes a message, if that message was not sent. */
  function removalOf(messageId: string): Fact | undefined {
    const record = ledger.thread.transcript.get(messageId)
    return isNotSent(record) ? { kind: 'remove', messageId, runId: record!.sentIn!.id } : undefined
  }

  function enqueue(
    message: UserMessage,
    overrides: Overrides | undefined,
    cancelsCards: boolean,
  ): CommandResult {
    const queue = (): void =>
      persistence.askLeader({ fact: defined({ kind: 'queue', message, overrides }), id: message.id })
    // The tab that is streaming keeps the lead until it is done, so it holds the message meanwhile.
    if (!persistence.leading && ledger.thread.busy) queue()
    return (cancelsCards ? whenCaughtUp : whenWritable)(() => {
      const cards = uses.openCards().filter(({ status }) => status !== 'submitting')
      const isLogged = ledger.log.factIds.has(message.id) || ledger.thread.transcript.get(message.id)
      if (cancelsCards) uses.stage(cards, () => cancelled)
      else if (cards.length && !isLogged && !isCatchingUp(state())) throw interruptsOpen()
      if (!isLogged) queue()
      if (cancelsCards) void uses.submit(cards, false)
      // A server that refuses a cancellation has settled it all the same, so the message still goes.
      return send({ messageId: message.id, despiteFailure: cancelsCards && cards.length > 0 })
    })
  }

  function replace(replacedId: string, message: UserMessage, overrides?: Overrides): CommandResult {
    return whenCaughtUp(() => {
      // No agent has seen a message that was not sent, so its edit needs no branch.
      const removal = removalOf(replacedId)
      if (!removal) return uses.replaceMessage(replacedId, message, overrides)
      if (ledger.thread.interrupts.open.size) throw interruptsOpen()
      logFact(removal)
      return enqueue(message, overrides, false)
    })
  }

  /** A message that has to wait may be sent by another tab or after a reload, where only values exist. */
  function valuesOf(extras: RunExtras): RunExtras | Promise<RunExtras> {
    const goesAtOnce = persistence.leading && !preparing && uses.isIdle()
    return hasFunction(extras) && !goesAtOnce ? resolveExtras(extras) : extras
  }

  function sendMessage(input: string | MessageDraft, { interrupts, ...extras }: SendOptions): CommandResult {
    uses.requireTransport()
    const draft = typeof input === 'string' ? { text: input } : input
    if (!(typeof draft?.text === 'string' && draft.text.trim()) && !draft?.files?.length)
      throw invalidCommand('A message needs text or a file.')
    uses.dispatch({ type: 'thread-named' })

    function submit([message, values]: [UserMessage, RunExtras, unknown]): CommandResult {
      const overrides = loggable(values)
      if (hasFunction(extras)) uses.keepFunctions(message.id, extras)
      if (draft.replaces !== undefined) return replace(draft.replaces, message, overrides)
      return enqueue(message, overrides, interrupts === 'cancel')
    }

    const parts = [uses.messageOfDraft(draft), valuesOf(extras), preparing] as const
    if (!parts.some((part) => part instanceof Promise))
      return submit(parts as [UserMessage, RunExtras, unknown])
    // oxlint-disable-next-line typescript/await-thenable -- only some of them are promises
    const ready = Promise.all(parts)
    const result = ready.then(submit)
    const done: Promise<unknown> = Promise.allSettled([preparing, ready]).then(() => {
      if (preparing === done) preparing = undefined
    })
    preparing = done
    return result
  }

  return {
    sendMessage,
    removeMessage(messageId) {
      const removal = removalOf(messageId)
      if (!removal && ledger.thread.transcript.get(messageId))
        throw invalidCommand('That message has been sent.')
      persistence.askLeader({ fact: removal ?? { kind: 'unqueue', messageId }, id: uuid() })
    },
  }
}
