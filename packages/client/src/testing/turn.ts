import { messageOf } from '../errors.ts'
import { defined, isObject, parseJson } from '../json/values.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import type { AgUiInterrupt, ResumeEntry, RunInput } from '../protocol/messages.ts'
import { approvalInterrupt, textEvents, toolCallEvents, toolResultEvent } from './builders.ts'
import type { Conversation } from './conversation.ts'

export interface ToolOptions<Input> {
  /** Pauses for a person before the tool runs. */
  approval?: boolean | (Partial<AgUiInterrupt> & { canEdit?: boolean })
  /** Default: returns `{ ok: true }`. */
  execute?: (input: Input) => unknown
}

export interface ToolOutcome {
  status: 'done' | 'denied' | 'error'
  output: unknown
}

/** What a script can do in answer to one message. Calls that are awaited together make one pause. */
export interface Turn {
  /** The text of the user's message. */
  readonly text: string
  /** The latest request. */
  readonly input: RunInput
  say: (text: string) => void
  /** Calls a tool on the agent's side. */
  callTool: <Input>(name: string, input: Input, options?: ToolOptions<Input>) => Promise<ToolOutcome>
  /** Leaves a call to the client, and goes on when its result comes back. */
  callBrowserTool: (name: string, input?: unknown) => Promise<ToolOutcome>
  /** Pauses with a form, or with any other interrupt. */
  ask: (question: Partial<AgUiInterrupt>) => Promise<ResumeEntry>
  emit: (...events: AgUiEvent[]) => void
}

export interface Execution {
  name: string
  input: unknown
}

function userText({ messages }: RunInput): string {
  const content = messages.findLast((message) => message.role === 'user')?.content ?? ''
  if (typeof content === 'string') return content
  return content.map((part) => (part.type === 'text' ? part.text : '')).join('')
}

export function turnOf(
  conversation: Conversation,
  nextId: (kind: string) => string,
  executions: Execution[],
): Turn {
  function startCall(name: string, input: unknown): string {
    const toolCallId = nextId('call')
    conversation.emit(toolCallEvents(toolCallId, name, input))
    return toolCallId
  }

  function finishCall(toolCallId: string, status: ToolOutcome['status'], output: unknown): ToolOutcome {
    const note = status !== 'done' && { metadata: { holdpoint: { outcome: status } } }
    conversation.emit([{ ...toolResultEvent(toolCallId, output), ...note }])
    return { status, output }
  }

  async function callTool<Input>(name: string, proposed: Input, options: ToolOptions<Input> = {}) {
    const { approval, execute = () => ({ ok: true }) } = options
    const toolCallId = startCall(name, proposed)
    let input = proposed
    if (approval) {
      const entry = await conversation.ask(approvalInterrupt(toolCallId, approval === true ? {} : approval))
      const answer = entry.status === 'resolved' && isObject(entry.payload) ? entry.payload : {}
      if (answer.approved !== true) {
        return finishCall(toolCallId, 'denied', defined({ approved: false, reason: answer.reason }))
      }
      input = (answer.editedArgs ?? proposed) as Input
    }
    executions.push({ name, input })
    return conversation.during(async () => {
      try {
        return finishCall(toolCallId, 'done', await execute(input))
      } catch (thrown) {
        return finishCall(toolCallId, 'error', messageOf(thrown))
      }
    })
  }

  return {
    text: userText(conversation.input),
    get input() {
      return conversation.input
    },
    say: (text) => conversation.emit(textEvents(nextId('message'), text)),
    callTool,
    async callBrowserTool(name, input) {
      const { content, error } = await conversation.awaitBrowser(startCall(name, input))
      if (error !== undefined) return { status: 'error', output: error }
      return {
        status: 'done',
        output: (typeof content === 'string' ? parseJson(content) : undefined) ?? content,
      }
    },
    ask: (question) =>
      conversation.ask({ id: nextId('question'), reason: 'input_required', ...defined(question) }),
    emit: (...events) => conversation.emit(events),
  }
}
