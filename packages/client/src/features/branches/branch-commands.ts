import type { CommandResult } from '../../core/commands.ts'
import type { Core } from '../../core/core.ts'
import { interruptsOpen, invalidCommand, ok } from '../../core/result.ts'
import { defined } from '../../json/values.ts'
import type { UserMessage } from '../../protocol/messages.ts'
import type { Overrides } from '../../thread/facts.ts'
import type { MessageRecord } from '../../thread/records.ts'

export interface BranchCommands {
  /** Sends `message` in place of an earlier one, on a new branch. */
  replaceMessage: (replacedId: string, message: UserMessage, overrides?: Overrides) => CommandResult
  regenerate: (messageId?: string) => CommandResult
  selectBranch: (runId: string) => CommandResult
}

type Uses = Pick<
  Core,
  | 'ledger'
  | 'logFact'
  | 'send'
  | 'hasCommands'
  | 'statusBetweenRequests'
  | 'whenCaughtUp'
  | 'requireTransport'
> & {
  /** A promise if a fork after this message must wait for older pages. The command is then given again. */
  beforeFork?: (after: string | undefined) => Promise<void> | undefined
}

export function branchCommands(uses: Uses): BranchCommands {
  const { ledger, logFact, send, whenCaughtUp } = uses

  /** Branching never hides a card. It may wait behind the last moment of a response, but not behind a run. */
  function messagesAtRest(): MessageRecord[] {
    const { interrupts, busy, transcript } = ledger.thread
    if (interrupts.open.size) throw interruptsOpen()
    if (busy || uses.statusBetweenRequests() || uses.hasCommands())
      throw invalidCommand('A run is in progress. Stop it, or wait for it to end.')
    return transcript.list.drafts
  }

  const commands: BranchCommands = {
    replaceMessage(replacedId, message, overrides) {
      const messages = messagesAtRest()
      const replaced = ledger.thread.transcript.get(replacedId)
      if (replaced?.wire.role !== 'user') throw invalidCommand(`No user message has the id "${replacedId}".`)
      const fork = defined({ after: messages[replaced.index! - 1]?.wire.id, replaces: replacedId })
      const again = () => commands.replaceMessage(replacedId, message, overrides)
      return uses.beforeFork?.(fork.after)?.then(again) ?? send({ plan: { message, overrides, fork } })
    },

    regenerate(messageId) {
      uses.requireTransport()
      return whenCaughtUp(() => {
        const messages = messagesAtRest()
        const from =
          messageId === undefined ? Infinity : (ledger.thread.transcript.shownAs(messageId)?.index ?? -1)
        const asked = messages.findLast(({ wire }, index) => index <= from && wire.role === 'user')
        const loading = uses.beforeFork?.(asked?.wire.id)
        if (loading) return loading.then(() => commands.regenerate(messageId))
        if (!asked) throw invalidCommand('There is no user message to answer again.')
        return send({ plan: asked === messages.at(-1) ? {} : { fork: { after: asked.wire.id } } })
      })
    },

    selectBranch: (runId) =>
      whenCaughtUp(() => {
        messagesAtRest()
        if (runId && !ledger.thread.runs.find(runId)?.branch)
          throw invalidCommand(`No run has the id "${runId}".`)
        logFact({ kind: 'select', runId })
        return ok
      }),
  }
  return commands
}
