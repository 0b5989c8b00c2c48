import { ChatClient } from '@holdpoint/client'
import {
  approvalInterrupt,
  runEvents,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'

/** One answered pause and one open, with text that would fool a careless scanner. */
export const events = [
  ...runEvents(
    {
      runId: 'a',
      messages: [{ id: 'ask', role: 'user', content: 'Zahl 5 € 🙂' }],
      interrupts: [approvalInterrupt('c1')],
    },
    textEvents('m1', '"events":[ ]} \\ data: [DONE]\r\n'),
    toolCallEvents('c1', 'pay', { events: [1] }),
  ),
  ...runEvents(
    { runId: 'b', parentRunId: 'a', interrupts: [approvalInterrupt('c2')] },
    toolResultEvent('c1', 'paid'),
    toolCallEvents('c2', 'mail'),
  ),
]

export const lines = events.map((event) => JSON.stringify(event))

export const formats = {
  'a JSON array': JSON.stringify(events),
  'an indented JSON array': JSON.stringify(events, null, 2),
  '{ events }': JSON.stringify({
    title: 'events',
    tags: ['x'],
    meta: { events: [] },
    events,
    after: [{ a: ']' }],
  }),
  'an indented { events }': JSON.stringify({ events }, null, '\t'),
  'JSON Lines': `${lines.join('\n')}\n`,
  'indented objects in a row': events.map((event) => JSON.stringify(event, null, 2)).join('\n'),
  SSE: lines.map((line) => `data: ${line}\n\n`).join(''),
  'SSE with ids and comments': `: open\nretry: 5\n\n${lines.map((line, id) => `event: message\nid: ${id}\ndata:${line}\n\n: beat\n\n`).join('')}event: caught-up\ndata: {}\n\n`,
  'SSE without its blank lines': lines.map((line) => `data: ${line}\n`).join(''),
}

export async function replayed(source, options?) {
  const diagnostics = []
  const chat = new ChatClient({ onDiagnostic: (diagnostic) => diagnostics.push(diagnostic), ...options })
  const result = await chat.replay(source)
  const { messages, interrupts, decisions, runs } = chat.getSnapshot()
  chat.dispose()
  return { result, diagnostics, thread: { messages, interrupts, decisions, runs } }
}

export const encode = (text) => new TextEncoder().encode(text)

export function chunked(whole, size) {
  return Array.from({ length: Math.ceil(whole.length / size) }, (_, index) =>
    whole.slice(index * size, (index + 1) * size),
  )
}
