// What runs in Chromium. Each scenario prepares outside the marks `start` and `end`, and works between them.
import { ChatClient } from '@holdpoint/client'
import { indexedDbStorage } from '@holdpoint/client/storage'
import { ChatProvider } from '@holdpoint/react'
import { Chat } from '@holdpoint/react/ui'
import { createRoot } from 'react-dom/client'
import { createClient, succeed } from '../clients/holdpoint.ts'
import { sseChunks, sseResponse } from '../workloads/bytes.ts'
import { tokensInto } from '../workloads/generators.ts'
import { longMarkdown, type MarkdownShape } from './long-markdown.ts'

/** Does the work, and returns a count that shows whether it was done. */
type Work = () => Promise<number>

const observe = () => {}
const fetchHistory = () => fetch('/history')
const offline = () => Promise.reject(new Error('This scenario must not use the network.'))
const storage = () => indexedDbStorage({ namespace: 'bench' })
const messageCount = (chat: ChatClient) => chat.getSnapshot().messages.length
const sleep = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))
const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))

function nextTask(): () => Promise<unknown> {
  const { port1, port2 } = new MessageChannel()
  return () =>
    new Promise((resolve) => {
      port1.onmessage = resolve
      port2.postMessage(null)
    })
}

function connecting(action: 'history' | 'send', stored: boolean): Work {
  const harness = { fetch: action === 'history' ? fetchHistory : offline, observe }
  const chat = createClient({ action, earlier: [] }, harness, { storage: stored ? storage() : undefined })
  return () => succeed(chat.connect()).then(() => messageCount(chat))
}

async function streaming(messages: number, tokens: number, wait: () => Promise<unknown>, stored?: boolean) {
  const workload = tokensInto(messages, tokens)
  const chunks = sseChunks(workload.responses('ag-ui')![0]!, true)
  const harness = { fetch: () => Promise.resolve(sseResponse(chunks, wait)), observe }
  const chat = createClient(workload, harness, {
    threadId: crypto.randomUUID(),
    storage: stored ? storage() : undefined,
  })
  await succeed(chat.connect())
  const work: Work = () => succeed(chat.sendMessage('go')).then(() => messageCount(chat))
  return { chat, work, reply: workload.expected.lines.at(-1)![1] }
}

async function mount(chat: ChatClient): Promise<HTMLElement> {
  const container = document.getElementById('root')!
  createRoot(container).render(
    <ChatProvider client={chat}>
      <Chat />
    </ChatProvider>,
  )
  await sleep(1000)
  return container
}

async function streamingMarkdown(shape: MarkdownShape, drawn: string): Promise<Work> {
  const { start, tokens, lastOrder } = longMarkdown(shape)
  const chat = new ChatClient({ threadId: 'thread' })
  const container = await mount(chat)
  const receive = (delta: string) => chat.receive({ type: 'TEXT_MESSAGE_CONTENT', messageId: 'reply', delta })
  chat.receive({ type: 'RUN_STARTED', threadId: 'thread', runId: 'run' })
  chat.receive({ type: 'TEXT_MESSAGE_START', messageId: 'reply', role: 'assistant' })
  receive(start)
  while (!container.querySelector(drawn)) await nextFrame()
  await sleep(1000)
  return async () => {
    for (const token of tokens) {
      // The client publishes tokens in batches, and each of these must be drawn by itself.
      await new Promise((resolve) => {
        const unsubscribe = chat.subscribe(() => resolve(unsubscribe()))
        receive(token)
      })
      await nextFrame()
    }
    if (!container.textContent.includes(lastOrder)) throw new Error('The last token is not on the page.')
    return messageCount(chat)
  }
}

const scenarios = {
  table: () => streamingMarkdown('table', 'td'),
  list: () => streamingMarkdown('list', 'li'),
  code: () => streamingMarkdown('code', '[data-token]'),
  replay(): Work {
    const chat = createClient({ action: 'file', earlier: [] }, { fetch: offline, observe })
    return async () => {
      let reports = 0
      await succeed(chat.replay(await fetchHistory(), { onProgress: () => reports++ }))
      if (reports < 2) throw new Error('The replay reported no progress.')
      return messageCount(chat)
    }
  },
  connect: () => connecting('history', false),
  connectAndStore: () => connecting('history', true),
  reopen: () => connecting('send', true),
  stream: async () => (await streaming(10, 5000, nextTask())).work,
  streamAndStore: async () => (await streaming(10, 5000, nextTask(), true)).work,

  async chat(): Promise<Work> {
    const { chat, work, reply } = await streaming(10_000, 1000, () => sleep(2))
    const container = await mount(chat)
    return async () => {
      const count = await work()
      await nextFrame()
      if (!container.textContent.includes(reply.trim().slice(-60)))
        throw new Error('The reply is not on the page.')
      return count
    }
  },
} satisfies Record<string, () => Work | Promise<Work>>

export type Scenario = keyof typeof scenarios

let prepared: Work

const bench = {
  async prepare(scenario: Scenario): Promise<void> {
    prepared = await scenarios[scenario]()
  },
  async run(): Promise<{ wallMs: number; messages: number }> {
    const { startTime } = performance.mark('start')
    const messages = await prepared()
    const wallMs = performance.now() - startTime
    // The last update and the last writes to storage belong to the work.
    await sleep(500)
    performance.mark('end')
    return { wallMs, messages }
  },
}

declare global {
  interface Window {
    bench: typeof bench
  }
}
window.bench = bench
