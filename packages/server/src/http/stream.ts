// The HTTP body of an event stream: its quota, its end, and the reader that stops reading.
import type { Services } from '../services.ts'
import { Subscription, type SubscriptionRequest } from './subscription.ts'

/** The caller's connection. */
export interface Connection {
  /** Aborts when the caller has hung up. */
  signal: AbortSignal
  /** Node's response, which `@hono/node-server` passes beside the request. Other hosts give none. */
  outgoing?: { destroy(): void }
}

export const connectionOf = ({ req, env }: { req: { raw: Request }; env: unknown }): Connection => ({
  signal: req.raw.signal,
  outgoing: (env as Pick<Connection, 'outgoing'> | undefined)?.outgoing,
})

export interface StreamRequest extends SubscriptionRequest {
  /** Whose `limits.subscriptionsPerUser` the stream counts against. */
  userId?: string
  connection: Connection
}

const encoder = new TextEncoder()

export function eventStream(services: Services, request: StreamRequest): Response {
  const { userId, connection } = request
  const leaveQuota = userId === undefined ? undefined : services.subscriptions.take(userId)
  const subscription = new Subscription(services, request)
  const text = subscription.text()
  let ended = false
  let stall: NodeJS.Timeout | undefined
  const end = () => {
    ended = true
    clearTimeout(stall)
    leaveQuota?.()
    subscription.end()
  }
  const dropUnlessRead = (drop: () => void) => {
    stall = setTimeout(() => {
      end()
      drop()
      connection.outgoing?.destroy()
    }, services.limits.stallMs).unref()
  }

  const body = new ReadableStream<Uint8Array>(
    {
      start(controller) {
        dropUnlessRead(() => controller.error(new Error('The subscriber stopped reading.')))
        // A host does not cancel the body of a request that was abandoned before it had a response.
        if (!connection.signal.aborted) return
        end()
        controller.close()
      },
      async pull(controller) {
        clearTimeout(stall)
        // If the store fails, the stream ends, and its reader comes back with its cursor.
        const read = text.next().catch((error: unknown) => {
          if (!services.closed.aborted) services.onError(error)
        })
        services.reads.add(read)
        const next = await read
        services.reads.delete(read)
        if (ended) return
        if (!next || next.done) {
          end()
          return controller.close()
        }
        // A host that is sending the body would print an error of the stream to stderr, so the stream just ends.
        dropUnlessRead(() => controller.close())
        controller.enqueue(encoder.encode(next.value))
      },
      cancel: end,
    },
    { highWaterMark: 0 },
  )
  return new Response(body, {
    headers: {
      'content-type': 'text/event-stream',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    },
  })
}
