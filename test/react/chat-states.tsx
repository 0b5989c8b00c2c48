// The states around the cards: each gives a real client, and the props of its <Chat>.
import { ChatClient, httpTransport } from '@holdpoint/client'
import {
  runEvents,
  scriptedAgent,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import { askRefund, clientOf, until } from './states.ts'

export const echo = (turn) => turn.say(`Echo ${turn.text}`)
const at = (events, timestamp) => events.map((event) => ({ ...event, timestamp }))
export const activity = (messageId, activityType, content) => ({
  type: 'ACTIVITY_SNAPSHOT',
  messageId,
  activityType,
  content,
})

/** An upload that the name of the file steers. */
export async function upload(file, { onProgress }) {
  if (file.name.startsWith('bad')) throw new Error('The bucket is full')
  if (!file.name.startsWith('slow'))
    return { url: `https://files.example.com/${file.name}`, mediaType: file.type }
  onProgress(0.4)
  return new Promise(() => {})
}

const reply = `Use the **policy** helper:

\`\`\`ts
// Refunds take three days.
export const due = (order: Order) => addDays(order.returnedAt, 3, 'business')
\`\`\`

It holds while \\(i < n\\).`

async function answered(text, script = echo, options = {}) {
  const { client } = clientOf(script, options)
  await client.sendMessage(text)
  return client
}

/** An agent behind a server that gives the first `refusals` requests a 413. */
export function refusing(refusals, options = {}) {
  const agent = scriptedAgent(echo)
  const fetch = async (url, init) => (refusals-- > 0 ? new Response('', { status: 413 }) : agent(url, init))
  return {
    agent,
    client: new ChatClient({ transport: httpTransport({ url: 'http://localhost/', fetch }), ...options }),
  }
}

/** Stopped in the middle of `events`, with a second message in the queue. */
export async function stoppedAt(events, options = {}) {
  const stall = (turn) => new Promise(() => turn.emit(...events))
  const { client, agent } = clientOf(
    (turn) => (turn.text === 'Where is it?' ? stall(turn) : echo(turn)),
    options,
  )
  void client.sendMessage('Where is it?')
  await until(
    client,
    ({ messages }) => messages.at(-1)?.role === 'assistant' && messages.at(-1).parts.length > 0,
  )
  void client.sendMessage('It is A-1001')
  await until(client, ({ queue }) => queue.length > 0)
  await client.stop()
  return { client, agent }
}

export const halfText = textEvents('m', 'Your order is on its').slice(0, 2)
export const halfCall = toolCallEvents('c', 'refund_order', { orderId: 'A-1001' }).slice(0, 2)

export const chatStates = {
  async 'not-sent'() {
    const { client } = refusing(1)
    await client.sendMessage('Here is the receipt')
    return { client }
  },
  stopped: async () => ({ client: (await stoppedAt(halfText)).client }),
  'not-run': async () => ({ client: (await stoppedAt(halfCall)).client }),
  empty: async () => ({
    client: clientOf(echo).client,
    suggestions: ['Where is my order?', { label: 'Start a return', text: 'I want to return order A-1001' }],
  }),
  async reply() {
    const client = await answered('When is my refund due?', (turn) =>
      turn.emit(
        ...at(toolCallEvents('c1', 'lookup_policy', { topic: 'refunds' }), 1767268800000),
        toolResultEvent('c1', { days: 3 }),
        ...at(textEvents('m1', reply), 1767268800000),
        activity('s1', 'source-url', {
          sourceId: '1',
          url: 'https://example.com/terms',
          title: 'Terms of sale',
        }),
        activity('s2', 'source-url', { sourceId: '2', url: 'https://example.com/terms' }),
        activity('s3', 'source-url', { sourceId: '3', url: 'javascript:void 0', title: 'A script' }),
        activity('s4', 'source-document', { sourceId: '4', filename: 'policy.pdf' }),
      ),
    )
    return { client, onFeedback() {}, suggestions: () => ['Refund it now'] }
  },
  uploads: async () => ({ client: clientOf(echo, { upload }).client, accept: '.txt,image/*' }),
  card: async () => ({ client: await answered('Please refund order A-1001', askRefund()) }),
  async arabic() {
    const client = await answered('أين طلبي؟', (turn) =>
      turn.say('طلبك في الطريق:\n\n- الشحنة **A-1001**\n- الوصول غدًا\n\n```sh\ntrack --order A-1001\n```'),
    )
    await client.regenerate()
    return { client, dir: 'rtl', lang: 'ar', labels: { placeholder: 'اكتب رسالة…' }, onFeedback() {} }
  },
}

/** A thread whose second question was edited after `turns` more, so that its first version is the long one. */
export async function forkedEarly(turns) {
  const { client } = clientOf(echo)
  for (let turn = 0; turn < turns + 2; turn++) await client.sendMessage(`Question ${turn}`)
  await client.sendMessage({ text: 'Edited', replaces: client.getSnapshot().messages[2].id })
  return client
}

export async function replayed(...events) {
  const client = new ChatClient()
  await client.replay(runEvents({ runId: 'r' }, ...events))
  return client
}
