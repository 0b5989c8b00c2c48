import { serve } from '@hono/node-server'
import { afterAll } from 'vitest'

const servers = []

afterAll(() => {
  for (const server of servers.splice(0)) {
    server.closeAllConnections()
    server.close()
  }
})

/** Serves a Web handler on a free local port until the test file ends, and gives its origin. */
export function listen(fetch): Promise<string> {
  return new Promise((resolve) => {
    const options = { fetch, hostname: '127.0.0.1', port: 0, overrideGlobalObjects: false }
    servers.push(serve(options, ({ port }) => resolve(`http://127.0.0.1:${port}`)))
  })
}

const encoder = new TextEncoder()

/** An AG-UI endpoint for an agent of `@ag-ui/client`, which is made anew for each request. */
export const agentRoute = (createAgent) => async (request) => {
  const input = await request.json()
  let subscription
  const body = new ReadableStream({
    start(controller) {
      subscription = createAgent(input)
        .run(input)
        .subscribe({
          next: (event) => controller.enqueue(encoder.encode(`data: ${JSON.stringify(event)}\n\n`)),
          error: () => controller.close(),
          complete: () => controller.close(),
        })
    },
    cancel: () => subscription.unsubscribe(),
  })
  return new Response(body, { headers: { 'content-type': 'text/event-stream' } })
}
