import type { Transport } from '@holdpoint/client'

declare function localAgent(input: unknown, signal: AbortSignal): AsyncIterable<unknown>

export const transport: Transport = {
  async run({ body }, sink) {
    sink.opened()
    for await (const event of localAgent(body, sink.signal)) sink.event(event)
  },
}
