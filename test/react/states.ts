// A real client in each state that the components can show.
import { ChatClient, httpTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import {
  approvalInterrupt,
  runEvents,
  scriptedAgent,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'

export const refund = { orderId: 'A-1001', amount: 42.5, reason: 'The parcel arrived damaged' }

export const shippingSchema = {
  type: 'object',
  properties: {
    name: { type: 'string', title: 'Recipient', minLength: 2 },
    method: { enum: ['pickup', 'drop-off'], default: 'pickup' },
    date: { type: 'string', format: 'date' },
    parcels: { type: 'integer', minimum: 1, maximum: 5, default: 1, description: 'Up to five.' },
    remindAt: { type: 'string', format: 'date-time' },
    fragile: { type: 'boolean' },
    address: {
      type: 'object',
      properties: { city: { type: 'string' }, postcode: { type: 'string' } },
      required: ['city'],
    },
    tags: { type: 'array', items: { type: 'string' }, default: ['gift'] },
  },
  required: ['name', 'method', 'date', 'parcels'],
}

export const askRefund =
  (approval = {}, input = refund) =>
  async (turn) => {
    const { status } = await turn.callTool('refund_order', input, {
      approval: { canEdit: true, message: 'Refund this order?', ...approval },
    })
    turn.say(status === 'done' ? 'Refunded.' : 'Not refunded.')
  }

export const askThree = (turn) =>
  Promise.all(
    ['A-1', 'A-2', 'A-3'].map((orderId) => turn.callTool('refund_order', { orderId }, { approval: true })),
  )

export function clientOf(script, { afterFirst, ...options } = {}) {
  const agent = scriptedAgent(script)
  const fetch = (url, init) => (afterFirst && agent.requests.length > 0 ? afterFirst(init) : agent(url, init))
  const transport = httpTransport({ url: 'http://localhost/agent', fetch })
  return { agent, client: new ChatClient({ transport, reconnect: { attempts: 0 }, ...options }) }
}

export const until = (client, holds) =>
  new Promise((resolve) => {
    const check = () => holds(client.getSnapshot()) && resolve(client)
    client.subscribe(check)
    check()
  })

async function after(script, act?, options = {}) {
  const { client } = clientOf(script, options)
  await client.sendMessage('Please refund order A-1001')
  await act?.(client.interrupts, client.getSnapshot().interrupts[0]?.key, client)
  return client
}

async function replayed(...events) {
  const client = new ChatClient()
  await client.replay(events.flat())
  return client
}

const approve = (manager, key) => manager.approve(key)
const form = (turn) => turn.ask({ message: 'Where shall we collect it?', responseSchema: shippingSchema })
const inSeconds = (seconds) => new Date(Date.now() + seconds * 1000).toISOString()
const user = (id, content) => ({ id, role: 'user', content })

export const markdown = `## Refund policy

Refunds take **3 days**. See [the terms](https://example.com/terms) or run \`refund --help\`.

- Damaged goods
- Late delivery

| Amount | Approver |
| ---: | --- |
| $50 | Any agent |

\`\`\`json
{ "amount": 42.5 }
\`\`\`

![a chart](https://example.com/chart.png)`

export const states = {
  pending: () => after(askRefund({ expiresAt: inSeconds(900) })),
  rejecting: () => after(askRefund()),
  editing: () => after(askRefund()),
  form: () => after(form),
  'form-errors': () => after(form),
  json: () =>
    after((turn) =>
      turn.ask({
        message: 'Which filter?',
        responseSchema: { oneOf: [{ type: 'array' }, { type: 'number' }] },
      }),
    ),
  confirmation: () => after((turn) => turn.ask({ reason: 'confirmation', message: 'Deploy version 2.4.0?' })),
  batch: () => after(askThree, approve),
  'ready-to-send': () => after(askRefund(), approve, { autoSubmit: false }),
  sending: () =>
    after(
      askRefund(),
      (manager, key, client) => {
        void manager.approve(key)
        return until(client, ({ interrupts }) => interrupts[0].status === 'submitting')
      },
      { afterFirst: () => new Promise(() => {}) },
    ),
  failed: () =>
    after(askRefund(), approve, {
      afterFirst: async () =>
        Response.json({ message: 'Refunds are closed for the night.' }, { status: 400 }),
    }),
  'outcome-unknown': () =>
    after(askRefund(), approve, { afterFirst: () => Promise.reject(new TypeError('Failed to fetch')) }),
  expired: () => after(askRefund({ expiresAt: inSeconds(-5) })),
  awkward: () =>
    after(
      askRefund(
        {},
        {
          file: 'invoice\u202Efdp.exe',
          to: 'pay\u200Bpal@example.com',
          amount: '100',
          items: [{ sku: 'B-7', count: 2 }],
          note: 'Long. '.repeat(200),
        },
      ),
    ),
  approved: () => after(askRefund(), approve),
  edited: () =>
    after(askRefund(), (manager, key) => manager.approve(key, { editedArgs: { ...refund, amount: 20 } })),
  rejected: () => after(askRefund(), (manager, key) => manager.reject(key, { reason: 'Out of warranty' })),
  answered: () =>
    after(form, (manager, key) =>
      manager.respond(key, { name: 'Ada', method: 'pickup', date: '2027-01-04', parcels: 2 }),
    ),
  cancelled: () => after(askRefund(), (manager, key) => manager.cancel(key)),
  dismissed: () => after(askRefund(), (manager, key) => manager.dismiss(key)),
  'agent-failed': () =>
    after(() => {
      throw new Error('The model is overloaded.')
    }),
  async unreachable() {
    const fetch = () => Promise.reject(new TypeError('Failed to fetch'))
    const client = new ChatClient({
      transport: httpTransport({ url: '/agent', fetch }),
      reconnect: { attempts: 0 },
    })
    await client.sendMessage('Hello')
    return client
  },
  async queued() {
    const { client } = clientOf((turn) => {
      turn.say('Looking into it')
      return new Promise(() => {})
    })
    void client.sendMessage('Where is my order?')
    await until(client, ({ status }) => status === 'streaming')
    void client.sendMessage('It is A-1001')
    return client
  },
  branches: () =>
    after(
      (turn) => turn.say('Here is one answer.'),
      (_manager, _key, client) => client.regenerate(),
    ),
  content: () =>
    replayed(
      runEvents(
        {
          runId: 'r1',
          messages: [
            user('u1', [
              { type: 'text', text: 'What is the policy?' },
              { type: 'document', source: { type: 'url', value: 'https://example.com/receipt.pdf' } },
            ]),
          ],
        },
        { type: 'REASONING_MESSAGE_CHUNK', messageId: 'think', delta: 'The policy is on file.' },
        toolCallEvents('c1', 'lookup_policy', { topic: 'refunds' }),
        toolResultEvent('c1', { days: 3 }),
        { type: 'SUBAGENT_STARTED', subagentRunId: 's1', name: 'researcher' },
        textEvents('m0', 'I found two sources.').map((event) => ({ ...event, subagentRunId: 's1' })),
        { type: 'SUBAGENT_FINISHED', subagentRunId: 's1' },
        textEvents('m1', markdown),
      ),
    ),
  lists: () => after(askRefund(), undefined, { storage: memoryStorage() }),
  timeline: () =>
    replayed(
      runEvents(
        { runId: 'a', messages: [user('u1', 'Refund it')], interrupts: [approvalInterrupt('c1')] },
        toolCallEvents('c1', 'refund_order', refund),
      ),
      runEvents({ runId: 'b', parentRunId: 'a', error: { message: 'The bank timed out.' } }),
      runEvents({ runId: 'c', parentRunId: 'a' }, toolResultEvent('c1', 'ok'), textEvents('m1', 'Refunded.')),
      runEvents({
        runId: 'd',
        messages: [user('u2', 'Close the ticket')],
        interrupts: [{ id: 'close', reason: 'confirmation', message: 'Close it?' }],
      }),
    ),
}
