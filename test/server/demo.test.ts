import { join } from 'node:path'
import { ChatClient, serverTransport } from '@holdpoint/client'
import Database from 'libsql'
import { expect, onTestFinished, test, vi } from 'vitest'
import { createDemoBackend } from '../../apps/demo/src/server/index.ts'
import { openLedger } from '../../apps/demo/src/server/ledger.ts'
import { apiOf, eventually, textOf } from './support/api.ts'
import { onPort, tempFolder } from './support/harness.ts'

async function openDemo(threadId: string, model = '') {
  vi.stubEnv('OPENAI_MODEL', model)
  const backend = await createDemoBackend({ dataDir: tempFolder() })
  const api = apiOf(backend.fetch, 'http://127.0.0.1/api')
  const fetch = (url, init) => backend.fetch(new Request(url, init))
  const diagnostics = []
  const chat = new ChatClient({
    threadId,
    strict: true,
    transport: serverTransport({ baseUrl: 'http://127.0.0.1/api', fetch }),
    onDiagnostic: (diagnostic) => diagnostics.push(diagnostic),
  })
  onTestFinished(async () => {
    chat.dispose()
    await backend.close()
    vi.unstubAllEnvs()
    expect(diagnostics).toEqual([])
  })
  await chat.connect()
  return {
    backend,
    api,
    chat,
    cards: () => chat.getSnapshot().interrupts,
    said: async () => textOf(await api.history(threadId)),
    ledger: async () =>
      (await api.get('/ledger')).entries
        .reverse()
        .map(({ kind, reference, amount }) => [kind, reference, amount]),
  }
}

test('a refund lands in the ledger with its edited amount', async () => {
  const { chat, cards, said, ledger } = await openDemo('support-1')
  expect(await chat.sendMessage('Refund order A-1001')).toEqual({ ok: true })
  expect(cards()).toMatchObject([
    { kind: 'approval', canEdit: true, toolName: 'refund_order', input: { orderId: 'A-1001', amount: 42.5 } },
  ])
  expect(chat.getSnapshot().messages.flatMap(({ parts }) => parts.map(({ type }) => type))).toEqual([
    'text',
    'reasoning',
    'text',
    'tool-call',
    'text',
    'tool-call',
  ])
  expect(await ledger()).toEqual([])
  await chat.interrupts.approve(cards()[0].key, { editedArgs: { ...cards()[0].input, amount: 20 } })
  expect(await ledger()).toEqual([['refund', 'A-1001', 20]])
  expect(await said()).toContain('Refunded **$20.00**')
  expect(chat.getSnapshot().status).toBe('ready')
})

test('three refunds are one pause, and each follows its own answer', async () => {
  const { chat, cards, said, ledger } = await openDemo('support-1')
  await chat.sendMessage('Refund orders A-1002, A-1003 and A-1004')
  const [first, second, third] = cards()
  await chat.interrupts.approve(first.key)
  await chat.interrupts.reject(second.key, { reason: 'Used' })
  await chat.interrupts.cancel(third.key)
  expect(await ledger()).toEqual([['refund', 'A-1002', 18]])
  expect(await said()).toContain('Order A-1003 was not refunded. Your reason: Used')
})

test('a form books a return', async () => {
  const { chat, cards, said, ledger } = await openDemo('support-1')
  await chat.sendMessage('Arrange a return for order A-1005')
  expect(cards()).toMatchObject([{ kind: 'input' }])
  await chat.interrupts.respond(cards()[0].key, { method: 'pickup', date: '2027-01-05', parcels: 2 })
  expect(await ledger()).toEqual([['return', 'A-1005', null]])
  expect(await said()).toContain('pickup of 2 parcels on 2027-01-05')
})

test.each([
  ['a second request', (chat) => chat.sendMessage('Refund order A-1001')],
  ['Regenerate', (chat) => chat.regenerate()],
])('an order is not refunded again through %s', async (_way, again) => {
  const { chat, cards, said, ledger } = await openDemo('support-1')
  await chat.sendMessage('Refund order A-1001')
  await chat.interrupts.approve(cards()[0].key)
  await again(chat)
  expect([cards(), await ledger()]).toEqual([[], [['refund', 'A-1001', 42.5]]])
  expect(await said()).toContain('Order A-1001 has already been refunded ($42.50).')
})

test('an order that does not exist gets no credit', async () => {
  const { chat, cards, said } = await openDemo('support-1')
  await chat.sendMessage('Give order A-9999 a goodwill credit')
  expect([cards(), await said()]).toEqual([[], expect.stringContaining('There is no order A-9999.')])
})

test('an edit that no shop would pay is refused at its field, and whole cents are paid', async () => {
  const { chat, cards, ledger } = await openDemo('support-1')
  await chat.sendMessage('Refund order A-1003')
  const approveWith = (edit) =>
    chat.interrupts.approve(cards()[0].key, { editedArgs: { ...cards()[0].input, ...edit } })
  for (const edit of [{ amount: 500 }, { amount: 0.001 }, { amount: 1.005 }, { orderId: 'A-1001' }])
    expect((await approveWith(edit)).error.issues[0].path).toEqual(['editedArgs', ...Object.keys(edit)])
  expect(await approveWith({ amount: 19.99 })).toEqual({ ok: true })
  expect(await ledger()).toEqual([['refund', 'A-1003', 19.99]])
})

test('a return in the year 27 is refused at its field', async () => {
  const { chat, cards } = await openDemo('support-1')
  await chat.sendMessage('Arrange a return for order A-1005')
  const { error } = await chat.interrupts.respond(cards()[0].key, {
    method: 'pickup',
    date: '0027-01-05',
    parcels: 2,
  })
  expect(error.issues).toMatchObject([{ path: ['date'] }])
})

test('a ledger of the first release keeps its rows, and takes keys', async () => {
  const path = join(tempFolder(), 'ledger.db')
  const old = new Database(path)
  old.exec(`
    CREATE TABLE entries (id INTEGER PRIMARY KEY, taskId TEXT NOT NULL UNIQUE, threadId TEXT NOT NULL,
      kind TEXT NOT NULL, reference TEXT NOT NULL, amount REAL, note TEXT NOT NULL, at TEXT NOT NULL);
    INSERT INTO entries VALUES (1, 'old', 't', 'refund', 'A-1001', 5, 'Late', '2026-12-01T00:00:00Z')`)
  old.close()
  const ledger = openLedger(path)
  onTestFinished(() => ledger.close())
  const posting = { key: 'k', kind: 'credit', reference: 'A-1002', amount: 10, note: '' }
  for (const taskId of ['one', 'two'])
    await ledger.post({ executionInfo: { threadId: 't', taskId } }, posting)
  expect(ledger.entries().map(({ amount }) => amount)).toEqual([10, 5])
})

test('a credit that has expired can only be cancelled', async () => {
  const { chat, cards, said, ledger } = await openDemo('support-1')
  await chat.sendMessage('Give order A-1001 a goodwill credit within 1 second')
  await eventually(() => expect(cards()).toMatchObject([{ status: 'expired' }]))
  await chat.interrupts.cancel(cards()[0].key)
  expect(await ledger()).toEqual([])
  expect(await said()).toContain('got no credit')
})

test('the thread id picks the agent, and one inbox spans them all', async () => {
  const { api, chat, cards, ledger } = await openDemo('release-1')
  await api.say('Pay out 1 supplier', { threadId: 'batch-1' })
  await chat.sendMessage('Release version 2.4.0')
  expect((await api.get('/interrupts')).items.map(({ interrupt }) => interrupt.message)).toEqual([
    'Continue with deploy?',
    'Pay out 1 of the suppliers?',
  ])
  await chat.interrupts.approve(cards()[0].key)
  expect(await ledger()).toEqual([['release', '2.4.0', null]])
  expect((await api.get('/demo')).model.scripted).toBe(true)
})

test('the inbox names the version that a second release in one thread would deploy', async () => {
  const { api, chat } = await openDemo('release-1')
  await chat.sendMessage('Release version 2.4.0')
  await chat.interrupts.approveAll()
  await chat.sendMessage('Release version 9.0.0')
  expect((await api.get('/interrupts')).items).toMatchObject([
    { lastMessage: 'Built version 9.0.0. It is ready to deploy.' },
  ])
})

test('the demo answers only under a loopback name', async () => {
  const { backend } = await openDemo('support-1')
  expect((await backend.fetch(new Request('http://rebound.example/api/threads'))).status).toBe(403)
})

test('OPENAI_* switch to a model behind the Chat Completions API', async () => {
  const requests = []
  const url = await onPort(async (request) => {
    const body = await request.json()
    requests.push({ key: request.headers.get('authorization'), ...body })
    const call = {
      index: 0,
      id: 'call_1',
      type: 'function',
      function: { name: 'refund_order', arguments: '{"orderId":"A-1004",' },
    }
    const deltas =
      requests.length === 1
        ? [
            { role: 'assistant', tool_calls: [call] },
            { tool_calls: [{ index: 0, function: { arguments: '"amount":4,"reason":"Late"}' } }] },
          ]
        : [{ role: 'assistant', content: 'All ' }, { content: 'done.' }]
    const chunks = deltas.map((delta) =>
      JSON.stringify({ id: `reply-${requests.length}`, choices: [{ index: 0, delta }] }),
    )
    return new Response([...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join(''), {
      headers: { 'content-type': 'text/event-stream' },
    })
  })
  vi.stubEnv('OPENAI_BASE_URL', url)
  vi.stubEnv('OPENAI_API_KEY', 'test-key')
  const { api, chat, cards, said, ledger } = await openDemo('support-1', 'some-model')
  await chat.sendMessage('My keyboard was late')
  await chat.interrupts.approve(cards()[0].key)
  expect(await ledger()).toEqual([['refund', 'A-1004', 4]])
  expect(await said()).toBe('All done.')
  expect(requests[1]).toMatchObject({ key: 'Bearer test-key', model: 'some-model' })
  expect(requests[1].messages.map(({ role }) => role)).toEqual(['system', 'user', 'assistant', 'tool'])
  expect((await api.get('/demo')).model).toEqual({ scripted: false, name: 'some-model' })
})
