// Values that a program of release 0.1 builds by hand. A new required member of their types would stop it compiling.
import {
  ChatClient,
  type ChatSnapshot,
  type DialectContext,
  type Interrupt,
  type RunInput,
} from '@holdpoint/client'
import { Chat, type Labels } from '@holdpoint/react/ui'
import type { Agent, AgentContext } from '@holdpoint/server'
import type { ReactNode } from 'react'

type Word =
  | 'approve'
  | 'reject'
  | 'edit'
  | 'confirm'
  | 'decline'
  | 'runAgain'
  | 'submit'
  | 'cancelRequest'
  | 'back'
  | 'undo'
  | 'dismiss'
  | 'dismissHint'
  | 'retry'
  | 'changeAnswer'
  | 'approveAll'
  | 'approveRest'
  | 'sendAnswers'
  | 'approveEdited'
  | 'rejectReason'
  | 'editAsJson'
  | 'arguments'
  | 'exactArguments'
  | 'noArguments'
  | 'argumentsUnknown'
  | 'proposed'
  | 'changes'
  | 'noChanges'
  | 'before'
  | 'after'
  | 'notSet'
  | 'answer'
  | 'reason'
  | 'result'
  | 'notSentYet'
  | 'sending'
  | 'failedTitle'
  | 'failedAfterTitle'
  | 'unknownTitle'
  | 'unknownAdvice'
  | 'expiredAdvice'
  | 'cutShortAdvice'
  | 'optional'
  | 'choose'
  | 'addItem'
  | 'json'
  | 'schema'
  | 'conversation'
  | 'reasoning'
  | 'subagent'
  | 'attachment'
  | 'editMessage'
  | 'save'
  | 'cancel'
  | 'regenerate'
  | 'previousBranch'
  | 'nextBranch'
  | 'jumpToEnd'
  | 'working'
  | 'message'
  | 'placeholder'
  | 'send'
  | 'stop'
  | 'attach'
  | 'queued'
  | 'heldBack'
  | 'cancelAndSend'
  | 'review'
  | 'connecting'
  | 'initializing'
  | 'reconnecting'
  | 'somethingFailed'
  | 'threads'
  | 'noThreads'
  | 'untitled'
  | 'threadName'
  | 'delete'
  | 'confirmDelete'
  | 'inbox'
  | 'inboxEmpty'
  | 'openThread'
  | 'loading'
  | 'loadMore'
  | 'timeline'
  | 'noRuns'
  | 'earlierRuns'
  | 'whyDismissed'
  | 'whyLocal'
  | 'expired'
type Phrase =
  | 'yourAnswer'
  | 'expiresIn'
  | 'answered'
  | 'decidedBy'
  | 'time'
  | 'showAll'
  | 'hiddenCharacter'
  | 'fieldError'
  | 'item'
  | 'remove'
  | 'blockedImage'
  | 'branch'
  | 'earlierDecisions'
  | 'sleepsFor'
  | 'waiting'
  | 'announceCards'
  | 'announceReply'
  | 'renameThread'
  | 'deleteThread'
  | 'run'
  | 'continues'
type Words<Name extends string> = Record<Name, string>
type Decision =
  | 'approved'
  | 'edited'
  | 'rejected'
  | 'confirmed'
  | 'declined'
  | 'answered'
  | 'cancelled'
  | 'superseded'

declare const german: Words<Word> &
  Record<Phrase, () => string> & {
    kind: Words<'approval' | 'confirmation' | 'input'>
    decision: Words<Decision>
    choice: Words<Decision>
    role: Words<'user' | 'assistant' | 'system' | 'developer'>
    toolState: Words<
      | `input-${'streaming' | 'available'}`
      | `approval-${'requested' | 'responded'}`
      | `output-${'available' | 'error' | 'denied'}`
    >
    runStatus: Words<'running' | 'paused' | 'succeeded' | 'cancelled' | 'failed' | 'incomplete' | 'continued'>
    subagentStatus: Words<'running' | 'succeeded' | 'suspended' | 'failed'>
    errorTitle: Words<'unavailable'>
    whyOpen: Words<'pending' | 'staged' | 'submitting' | 'failed' | 'expired'>
    whySettled: Record<'result' | 'continuation' | 'lineage' | 'raised-again', (run: string) => string>
  }
const labels: Labels = german
export const read: [Words<Word>, string] = [labels, labels.runStatus.continued]

const Card = ({ interrupt }: { interrupt: Interrupt; children: ReactNode }) => <p>{interrupt.key}</p>
export const chat = <Chat labels={labels} components={{ Interrupt: Card }} />

const initialSnapshot: ChatSnapshot = {
  threadId: 'order-7',
  status: 'ready',
  connection: { state: 'idle' },
  messages: [],
  interrupts: [],
  decisions: [],
  runs: [],
  queue: [],
  state: {},
}
export const client = new ChatClient({ initialSnapshot })

declare const agent: Agent
declare const input: RunInput
const thread: DialectContext = { threadId: 'order-7', snapshot: () => initialSnapshot, messages: () => [] }
const context: AgentContext = {
  signal: new AbortController().signal,
  user: { userId: 'ada' },
  idempotencyKey: 'key',
  thread,
  added: [],
  branched: false,
  waking: false,
  onDiagnostic() {},
}
export const events = agent(input, context)
