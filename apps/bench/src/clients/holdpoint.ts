import { ChatClient, httpTransport, type ChatOptions, type Message, type Result } from '@holdpoint/client'
import { aiSdk, langGraph, mastra, tanStack } from '@holdpoint/client/dialects'
import type { Backend, Script } from '../workloads/generators.ts'
import { threadId, type Line } from '../workloads/turns.ts'
import { url, type Driver, type Harness } from './driver.ts'

/** What docs/backends.md recommends for each. */
const recipes: Record<Backend, () => ChatOptions> = {
  tanStack: () => ({ dialects: [tanStack()] }),
  mastra: () => ({ dialects: [mastra()] }),
  langGraph: () => ({ dialects: [langGraph()], keepRawEvents: false }),
  aiSdk: () => ({ dialects: [aiSdk()] }),
}

export async function succeed(command: Promise<Result>): Promise<void> {
  const result = await command
  if (!result.ok) throw result.error
}

export function createClient(
  { action, earlier }: Pick<Script, 'action' | 'earlier'>,
  { fetch, observe }: Harness,
  options?: ChatOptions,
): ChatClient {
  const chat = new ChatClient({
    threadId,
    transport: httpTransport({ url, fetch, history: action === 'send' ? undefined : () => url }),
    initialMessages: earlier.map(({ id, role, text }) => ({ id, role, content: text })),
    ...options,
  })
  const read = () => {
    const { messages, state } = chat.getSnapshot()
    observe(messages.at(-1)?.parts.at(-1), state)
  }
  chat.subscribe(read)
  read()
  return chat
}

export const linesOf = (messages: Message[]): Line[] =>
  messages.flatMap(({ role, parts }) =>
    parts.map((part): Line => {
      if (part.type === 'tool-call') return ['tool', part.toolCallId, part.input, part.output]
      return [role, part.type === 'text' ? part.text : part.type]
    }),
  )

export const open: Driver = (script, harness) => {
  const chat = createClient(script, harness, script.backend && recipes[script.backend]())
  return {
    async run() {
      if (script.action === 'send') await succeed(chat.sendMessage(script.prompts[0]!))
      else if (script.action === 'file') await succeed(chat.replay(await harness.fetch()))
      else await succeed(chat.connect())
      if (script.action === 'reconnect') {
        chat.disconnect()
        await succeed(chat.connect())
      }
      // A snapshot that is built on demand is still part of the cost.
      harness.observe(chat.getSnapshot().messages.at(-1)?.parts.at(-1))
    },
    result() {
      const { messages, state, interrupts } = chat.getSnapshot()
      if (interrupts.length > 0) throw new Error(`${interrupts.length} answered cards are still open.`)
      return { lines: linesOf(messages), state }
    },
  }
}
