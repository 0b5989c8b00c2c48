import { ChatError, messageOf } from '../errors.ts'
import { refusalOf } from '../transport/refusal.ts'
import type { EventSink, Transport } from '../transport/transport.ts'
import { fieldsOf, listOf } from './common.ts'

interface EventStream {
  subscribe(observer: {
    next: (event: unknown) => void
    error: (thrown: unknown) => void
    complete: () => void
  }): { unsubscribe(): void }
}

/** The part of `AbstractAgent` from `@ag-ui/client` that a transport needs. */
export interface AgUiAgent {
  run(input: never): EventStream
  abortRun?(): void
}

type Middleware = { run(input: never, next: object): EventStream }

/**
 * Sends runs through an agent of `@ag-ui/client`, its middleware included. The agent's own `runAgent()` is
 * left out: it keeps a second copy of the thread, and refuses streams that real servers send.
 */
export function agentTransport(agent: AgUiAgent): Transport {
  return {
    async run({ body }, sink) {
      if (sink.signal.aborted) return
      // `HttpAgent` renews its controller in `runAgent()`, so one stop would otherwise end every later run.
      if ('abortController' in agent) agent.abortController = new AbortController()
      const failure = await drain(() => withMiddleware(agent, body).run(body as never), sink)
      if (failure || sink.signal.aborted) agent.abortRun?.()
      if (failure) throw await errorOf(failure.thrown)
    },
  }
}

function withMiddleware(agent: AgUiAgent, body: unknown): AgUiAgent {
  const { messages, state } = fieldsOf(body)
  return (listOf(fieldsOf(agent).middlewares) as Middleware[]).reduceRight<AgUiAgent>(
    (next, middleware) => ({
      run: (input) => middleware.run(input, { messages, state, run: next.run.bind(next) }),
    }),
    agent,
  )
}

/** Resolves when the stream ends or the client wants no more, with what was thrown if anything was. */
async function drain(open: () => EventStream, sink: EventSink): Promise<{ thrown: unknown } | undefined> {
  let subscription: { unsubscribe(): void } | undefined
  let lastType: unknown
  let isOver = false
  const failure = await new Promise<{ thrown: unknown } | undefined>((resolve) => {
    const end = (failure?: { thrown: unknown }): void => {
      isOver = true
      sink.signal.removeEventListener('abort', complete)
      resolve(failure)
    }
    const complete = (): void => end()
    // Some agents fail their stream after a RUN_ERROR, which has said it all.
    const error = (thrown: unknown): void => end(lastType === 'RUN_ERROR' ? undefined : { thrown })
    const next = (event: unknown): void => {
      if (isOver) return
      try {
        if (lastType === undefined) sink.opened()
        lastType = fieldsOf(event).type ?? ''
        sink.event(event)
      } catch (thrown) {
        end({ thrown })
      }
    }
    sink.signal.addEventListener('abort', complete)
    try {
      subscription = open().subscribe({ next, error, complete })
    } catch (thrown) {
      end({ thrown })
    }
  })
  subscription?.unsubscribe()
  return failure
}

/** `HttpAgent` puts a refusal's status and body on its error. */
async function errorOf(thrown: unknown): Promise<ChatError> {
  if (thrown instanceof ChatError) return thrown
  const { status, payload = messageOf(thrown) } = fieldsOf(thrown)
  if (typeof status === 'number' && status >= 400 && status < 600) {
    return refusalOf(
      new Response(typeof payload === 'string' ? payload : JSON.stringify(payload), { status }),
    )
  }
  return new ChatError('unavailable', `The agent's stream failed (${messageOf(thrown)}). Try again.`, {
    reason: 'network',
    cause: thrown,
  })
}
