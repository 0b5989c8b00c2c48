import { readdirSync, readFileSync } from 'node:fs'
import { ChatClient } from '@holdpoint/client'
import { aiSdk, copilotKit, langGraph, mastra, tanStack } from '@holdpoint/client/dialects'
import { expect } from 'vitest'

const folder = new URL('fixtures/', import.meta.url)

/** Each is `<producer>/<flow>`. */
export const names = readdirSync(folder, { recursive: true })
  .filter((path) => path.endsWith('.json'))
  .map((path) => path.replaceAll('\\', '/').slice(0, -'.json'.length))

export const load = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, folder), 'utf8'))

export const runsOf = (name) => load(name).exchanges.filter(({ endpoint }) => endpoint !== 'connect')

/** The responses alone, end to end, or CopilotKit's own replay of them. */
export function historyOf(name) {
  const { exchanges } = load(name)
  const replay = exchanges.find(({ endpoint }) => endpoint === 'connect')
  // `replay()` refuses an empty file. The empty thread's own body goes through `connect()` in requests.test.ts.
  return (replay?.body ?? exchanges.map(({ body }) => body).join('')) || '[]'
}

export const eventsIn = (body) =>
  body
    .split('\n')
    .filter((line) => line.startsWith('data: {'))
    .map((line) => JSON.parse(line.slice('data: '.length)))

export function dialectsFor(name) {
  const makers = {
    copilotkit: copilotKit,
    'tanstack-ai': tanStack,
    langgraph: langGraph,
    mastra,
    'ai-sdk': aiSdk,
  }
  return Object.keys(makers)
    .filter((word) => name.includes(word))
    .map((word) => makers[word]())
}

export async function replayed(history, options = {}) {
  const diagnostics = []
  const chat = new ChatClient({ onDiagnostic: (diagnostic) => diagnostics.push(diagnostic), ...options })
  expect(await chat.replay(history)).toEqual({ ok: true })
  return { chat, diagnostics, snapshot: chat.getSnapshot() }
}

export const threadOf = ({ status, messages, interrupts, decisions, runs, state }) => ({
  status,
  messages,
  interrupts,
  decisions,
  runs,
  state,
})

const inputs = {
  ada: { to: 'ada@example.com', subject: 'Hello' },
  bob: { to: 'bob@example.com', subject: 'Hello' },
  edited: { to: 'edited@example.com', subject: 'Edited' },
  contact: { name: 'Ada' },
  zone: { format: 'iana' },
  plan: { title: 'Email plan' },
}

/** The short name of a whole input. Arguments that were doubled or cut short have none, and show as they are. */
const nameOf = (input) =>
  Object.keys(inputs).find((name) => JSON.stringify(inputs[name]) === JSON.stringify(input)) ??
  JSON.stringify(input)

/** A thread in the terms of expected.ts. */
export function summaryOf({ messages, interrupts, decisions }) {
  const parts = messages.filter(({ role }) => role === 'assistant').flatMap((message) => message.parts)
  return {
    open: interrupts.map(({ input, status }) => `${nameOf(input)} ${status}`),
    over: decisions.map(({ input }) => nameOf(input)),
    calls: parts.filter(({ type }) => type === 'tool-call').map(({ input }) => nameOf(input)),
    said: parts.filter(({ type, text }) => type === 'text' && text).map(({ text }) => text),
  }
}
