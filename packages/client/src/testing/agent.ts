import { isObject, parseJson } from '../json/values.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import type { RunInput } from '../protocol/messages.ts'
import { sseFrame, sseHeaders, sseResponse } from './builders.ts'
import { Conversation, type Outlet } from './conversation.ts'
import { type Execution, type Turn, turnOf } from './turn.ts'

/** A Web handler, and a stand-in for `fetch`. POST runs the script; GET with `?threadId=` gives the history. */
export interface ScriptedAgent {
  (request: Request | string | URL, init?: RequestInit): Promise<Response>
  /** The body of each POST, oldest first. */
  readonly requests: RunInput[]
  /** Each time that one of the agent's tools ran. */
  readonly executions: Execution[]
  history(threadId: string): AgUiEvent[]
}

interface Thread {
  log: AgUiEvent[]
  /** The ids of the messages that the log already holds. */
  echoed: Set<string>
  conversation?: Conversation
}

/** A client that hangs up does not stop the run: the log still gets all of it. */
function streamInto(log: AgUiEvent[]): { outlet: Outlet; response: Response } {
  const encoder = new TextEncoder()
  let client: ReadableStreamDefaultController<Uint8Array> | undefined
  const body = new ReadableStream<Uint8Array>({
    start: (controller) => void (client = controller),
    cancel: () => (client = undefined),
  })
  const outlet: Outlet = {
    write(event) {
      log.push(event)
      client?.enqueue(encoder.encode(sseFrame(event)))
    },
    close: () => client?.close(),
  }
  return { outlet, response: new Response(body, { headers: sseHeaders }) }
}

/** The messages of a request that the log lacks. The agent's own are there as events. */
function newMessages(thread: Thread, { messages }: RunInput) {
  for (const event of thread.log) if ('messageId' in event) thread.echoed.add(event.messageId!)
  const fresh = messages.filter(
    ({ id, role }) => (role === 'user' || role === 'tool') && !thread.echoed.has(id),
  )
  for (const { id } of fresh) thread.echoed.add(id)
  return fresh
}

/** An AG-UI agent that plays `script` once for each message, across as many pauses as the script makes. */
export function scriptedAgent(script: (turn: Turn) => unknown): ScriptedAgent {
  const requests: RunInput[] = []
  const executions: Execution[] = []
  const threads = new Map<string, Thread>()
  const counts = new Map<string, number>()
  const nextId = (kind: string) => `${kind}-${counts.set(kind, (counts.get(kind) ?? 0) + 1).get(kind)}`
  const history = (threadId: string) => [...(threads.get(threadId)?.log ?? [])]

  function run(input: RunInput): Response {
    const thread = threads.get(input.threadId) ?? { log: [], echoed: new Set() }
    threads.set(input.threadId, thread)
    const waiting = thread.conversation?.isContinuedBy(input) ? thread.conversation : undefined
    if (input.resume?.length && !waiting) {
      return Response.json(
        { message: 'The resume does not answer what the agent waits for.' },
        { status: 409 },
      )
    }
    const messages = newMessages(thread, input)
    // A new message takes the place of whatever the last script was waiting for.
    const continues = waiting && !messages.some(({ role }) => role === 'user')
    const conversation = (thread.conversation = continues ? waiting : new Conversation(input))
    const { outlet, response } = streamInto(thread.log)
    conversation.open(input, { messages }, outlet)
    if (!continues) void conversation.play(() => script(turnOf(conversation, nextId, executions)))
    return response
  }

  async function handle(request: Request | string | URL, init?: RequestInit): Promise<Response> {
    const given = typeof request === 'object' && 'url' in request ? request : undefined
    if ((init?.method ?? given?.method ?? 'GET') === 'GET') {
      const { searchParams } = new URL(given?.url ?? (request as string | URL), 'http://localhost')
      return sseResponse(history(searchParams.get('threadId') ?? ''))
    }
    const body = parseJson(await (init?.body || !given ? new Response(init?.body) : given).text())
    if (
      !isObject(body) ||
      typeof body.threadId !== 'string' ||
      typeof body.runId !== 'string' ||
      !Array.isArray(body.messages)
    ) {
      return Response.json(
        { message: 'Send a RunAgentInput: threadId, runId and messages.' },
        { status: 400 },
      )
    }
    const input = body as unknown as RunInput
    requests.push(input)
    return run(input)
  }

  return Object.assign(handle, { requests, executions, history })
}
