import type { Dialect, DialectContext, RawEvent } from '../dialect.ts'
import { ChatError } from '../errors.ts'
import type { ResumeEntry, RunInput, ToolMessage } from '../protocol/messages.ts'
import { approvalSchema, isApproval, pausedOn, reasonOf, withNote } from './common.ts'
import { type Backend, isNo, markingUnknownOutcomes } from './unknown-outcome.ts'

const backend: Backend = {
  // Every answer goes to Agno, whose cards have no mark of their own.
  raised: () => true,
  // Its refusals have no code, but it streams an approved call again before it runs it.
  mayHaveActed: (answer, { hasCalls }) => hasCalls && !isNo(answer),
}

/** For Agno's AG-UI interface: tools with `requires_confirmation`. */
export function agno(): Dialect {
  return { name: 'agno', read: markingUnknownOutcomes(backend, read), request }
}

/** Agno pauses by ending its run on a message whose calls have no result. */
function read(_context: DialectContext, input?: RunInput): (event: RawEvent) => RawEvent[] {
  // Only the request tells such a call from a browser tool's, so a history is left as it is.
  if (!input) return (event) => [event]
  const browserTools = new Set<unknown>(input.tools?.map(({ name }) => name))
  const waiting = new Set<unknown>()

  return (event) => {
    const { type, toolCallId } = event
    if (type === 'TEXT_MESSAGE_START') waiting.clear()
    else if (type === 'TOOL_CALL_START' && !browserTools.has(event.toolCallName)) waiting.add(toolCallId)
    else if (type === 'TOOL_CALL_RESULT') waiting.delete(toolCallId)
    if (type !== 'RUN_FINISHED' || event.outcome || waiting.size === 0) return [event]

    const cards = Array.from(waiting, String).map((id) =>
      withNote({ id, reason: 'tool_call', toolCallId: id, responseSchema: approvalSchema() }, {}),
    )
    return [pausedOn(event, cards)]
  }
}

/** Agno ignores `resume`, and takes the tool messages at the end of the transcript as its answers. */
function request({ resume = [], ...input }: RunInput): RunInput {
  if (input.messages.at(-1)?.role !== 'user')
    return { ...input, messages: [...input.messages, ...resume.map(answerMessage)] }
  // A new message starts a new run, and the paused one never continues, which is right for a no.
  if (!resume.some(isApproval)) return input
  throw new ChatError('invalid-command', 'Agno cannot take an approval and a new message in one request.')
}

const answerMessage = (entry: ResumeEntry): ToolMessage => ({
  id: `${entry.interruptId}:answer`,
  role: 'tool',
  toolCallId: entry.interruptId,
  content: JSON.stringify({ accepted: isApproval(entry), note: reasonOf(entry) }),
})
