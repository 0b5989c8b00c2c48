import type { CommandResult } from '../../core/commands.ts'
import type { Core } from '../../core/core.ts'
import { interruptsOpen, invalidCommand, ok } from '../../core/result.ts'
import { requestStage } from '../../core/send/answering.ts'
import { hasUnsentResults } from '../../core/send/next-job.ts'
import { cancelled, resumeOf } from '../../core/send/resume.ts'
import { wantsConnection } from '../../core/state.ts'
import { defined } from '../../json/values.ts'
import type { Result } from '../../options.ts'
import type { UserMessage } from '../../protocol/messages.ts'
import type { MessageRecord } from '../../thread/records.ts'
import { brokeOff } from '../../thread/runs.ts'
import { isNotSent } from '../../thread/unfinished.ts'

export interface RetryCommands {
  /** Takes up whatever broke off: the connection, an answer, a request or the queue. Or sends one message again. */
  retry: (messageId?: string) => Promise<Result>
  /** Given the result of sending a message, gets that message past a dismissed interrupt if it failed there. */
  retryPastDismissal: (sent: CommandResult) => Promise<Result>
}

type Uses = Pick<
  Core,
  | 'options'
  | 'ledger'
  | 'state'
  | 'logFact'
  | 'connect'
  | 'command'
  | 'requireTransport'
  | 'unlessOvertaken'
  | 'whenCaughtUp'
  | 'send'
  | 'submit'
  | 'openCards'
  | 'hasCommands'
  | 'statusBetweenRequests'
>

export function retryCommands(uses: Uses): RetryCommands {
  const { options, ledger, state, logFact, send } = uses

  function moveBackToQueue({ wire, run, sentIn }: MessageRecord): void {
    // Its first request has its own overrides. A later one may have carried it along with another message.
    const { state: stateOverride, turn } = run?.request ?? {}
    const overrides = defined({ ...turn?.overrides, state: stateOverride })
    logFact({ kind: 'remove', messageId: wire.id, runId: sentIn!.id })
    logFact({ kind: 'queue', message: { ...wire } as UserMessage, overrides })
  }

  function retryMessage(messageId: string): CommandResult {
    const { transcript, queue, interrupts } = ledger.thread
    const record = transcript.get(messageId)
    if (!queue.has(messageId) && !isNotSent(record))
      throw invalidCommand(`No message with the id "${messageId}" is waiting to be sent.`)
    if (interrupts.open.size) throw interruptsOpen()
    // The last message goes out as the same request, so that a server which did get it can drop the repeat.
    if (record && record === transcript.list.drafts.at(-1) && !queue.size) return retryLatest()
    if (record) moveBackToQueue(record)
    return send({ messageId, despiteFailure: true })
  }

  function retryLatest(): CommandResult {
    const { latest, interrupts, queue, busy } = ledger.thread
    const hasAnswer = [...interrupts.open].some(
      ({ attempts, staged }) => attempts.length || (staged && options.autoSubmit !== false),
    )
    const resent = hasAnswer ? uses.submit(uses.openCards(), true) : undefined
    if (resent || busy || uses.statusBetweenRequests() || uses.hasCommands()) return resent ?? ok
    if (interrupts.open.size) throw interruptsOpen()
    // An agent may refuse by throwing. The message may have counted then, so only a person sends it again.
    const mayHaveThrown = ledger.thread.failure?.code === 'truncated' || state().error?.status === 500
    const pastDismissal = mayHaveThrown && resendPastDismissal()
    if (pastDismissal) return pastDismissal
    // Someone who stopped a run and has a message waiting wants the message, not the run.
    const again =
      latest && (brokeOff(latest) ? !(latest.lost?.stopped && queue.size) : hasUnsentResults(latest))
    return send(again ? { plan: {} } : {})
  }

  /**
   * AG-UI lets an agent refuse all input until its interrupt is resumed, and a dismissal resumes nothing. If
   * the last message failed before any output, this cancels the dismissed interrupts, and sends it once more.
   */
  function resendPastDismissal(): Promise<Result> | undefined {
    const { runs, transcript, latest, interrupts } = ledger.thread
    const last = transcript.list.drafts.at(-1)
    const pause = runs.listed.drafts.findLast(({ runsShowing }) => runsShowing.progress.length)
    const dismissed = pause?.raised.filter(
      ({ settled, question }) => settled?.dismissed && question.source === 'agent',
    )
    const failedOnMessage = latest?.request?.own && last?.sentIn === latest && brokeOff(latest)
    // The thread server knows of dismissals, and tells its agent itself.
    if (!failedOnMessage || !dismissed?.length || interrupts.open.size || options.transport!.answerable)
      return undefined
    moveBackToQueue(last)
    void send({
      plan: resumeOf(
        pause!.id,
        dismissed.map(({ question }) => [question.id, cancelled]),
      ),
    })
    return send({ messageId: last.wire.id, despiteFailure: true })
  }

  async function retryPastDismissal(sent: CommandResult): Promise<Result> {
    const result = await sent
    if (result.ok || (result.error.code !== 'run-failed' && result.error.code !== 'rejected')) return result
    return uses.whenCaughtUp(() => resendPastDismissal() ?? result)
  }

  function lastOwnRequest(): string | undefined {
    const { latest } = ledger.thread
    return latest?.request?.own ? requestStage(latest) : undefined
  }

  return {
    retryPastDismissal,
    async retry(messageId) {
      // The history comes first: it may show that what we would send again has arrived.
      const isDown =
        wantsConnection(state()) && options.transport?.follow && state().connection !== 'connected'
      const pressedOn = lastOwnRequest()
      const reconnected = isDown ? await uses.command(uses.connect) : ok
      // The second press of a double click must not repeat what the first has sent meanwhile.
      if ((lastOwnRequest() ?? pressedOn) !== pressedOn) return reconnected
      if (!reconnected.ok && !ledger.thread.failure) return reconnected
      return uses.unlessOvertaken(() => {
        uses.requireTransport()
        return retryPastDismissal(messageId === undefined ? retryLatest() : retryMessage(messageId))
      })
    },
  }
}
