import { HttpAgent } from '@ag-ui/client'
import { EventSchema } from '@ag-ui/core/schemas'
import { scriptedAgent } from '@holdpoint/client/testing'
import { expect, test } from 'vitest'
import { httpClient, texts, until } from '../transport/fixtures.ts'

function start(script, options?) {
  const agent = scriptedAgent(script)
  const chat = httpClient({ url: '/agent', fetch: agent }, options)
  return { agent, chat, keys: () => chat.getSnapshot().interrupts.map(({ key }) => key) }
}

const toolParts = (chat) =>
  chat.getSnapshot().messages.flatMap(({ parts }) => parts.filter(({ type }) => type === 'tool-call'))

async function refund(turn) {
  turn.say(`You said ${turn.text}`)
  const { status } = await turn.callTool(
    'refund',
    { amount: 5 },
    { approval: { canEdit: true }, execute: ({ amount }) => ({ refunded: amount }) },
  )
  turn.say(status)
}

test('an approved call runs once, with the edited arguments', async () => {
  const { agent, chat, keys } = start(refund)
  await chat.sendMessage('please')
  expect(chat.getSnapshot().interrupts).toMatchObject([
    { kind: 'approval', toolName: 'refund', input: { amount: 5 }, canEdit: true },
  ])
  expect(agent.executions).toEqual([])

  await chat.interrupts.approve(keys()[0], { editedArgs: { amount: 3 } })

  expect(agent.executions).toEqual([{ name: 'refund', input: { amount: 3 } }])
  expect(toolParts(chat)).toMatchObject([{ state: 'output-available', output: { refunded: 3 } }])
  expect(texts(chat)).toEqual(['please', 'You said please', 'done'])
  expect(agent.requests).toMatchObject([{}, { resume: [{ payload: { approved: true } }] }])
})

test.each(['reject', 'cancel'])('after %s() the tool does not run', async (answer) => {
  const { agent, chat, keys } = start(refund)
  await chat.sendMessage('please')
  await chat.interrupts[answer](keys()[0])
  expect(agent.executions).toEqual([])
  expect(toolParts(chat)).toMatchObject([{ state: 'output-denied' }])
  expect(texts(chat).at(-1)).toBe('denied')
})

test('calls awaited together make one pause, which waits for a slow tool', async () => {
  const { agent, chat, keys } = start((turn) =>
    Promise.all([
      turn.callTool('pay', 'rent', { approval: true }),
      turn.callTool('look', {}, { execute: () => new Promise((resolve) => setTimeout(resolve, 5, 'seen')) }),
      turn.callTool('pay', 'gas', { approval: true }),
    ]),
  )
  await chat.sendMessage('Pay')
  expect(toolParts(chat).map(({ state }) => state)).toEqual([
    'approval-requested',
    'output-available',
    'approval-requested',
  ])
  const [rent, gas] = keys()
  await chat.interrupts.reject(rent)
  await chat.interrupts.approve(gas)
  expect(agent.requests).toHaveLength(2)
  expect(agent.executions.map(({ input }) => input)).toEqual([{}, 'gas'])
})

test('a script can ask one form after another', async () => {
  const { chat, keys } = start(async (turn) => {
    const name = await turn.ask({ message: 'Name?', responseSchema: { type: 'string' } })
    const sure = await turn.ask({ reason: 'confirmation' })
    turn.say(`${name.payload} ${sure.status}`)
  })
  await chat.sendMessage('Hi')
  expect(chat.getSnapshot().interrupts).toMatchObject([{ kind: 'input', message: 'Name?' }])
  await chat.interrupts.respond(keys()[0], 'Blue')
  await chat.interrupts.cancel(keys()[0])
  expect(texts(chat)).toEqual(['Hi', 'Blue cancelled'])
})

test("a browser tool's result goes back to the script", async () => {
  const tools = { locate: { description: 'Finds the user', execute: () => ({ city: 'Oslo' }) } }
  const { chat } = start(async (turn) => turn.say((await turn.callBrowserTool('locate')).output.city), {
    tools,
  })
  expect(await chat.sendMessage('Where?')).toEqual({ ok: true })
  expect(texts(chat)).toEqual(['Where?', 'Oslo'])
})

test('a tool that throws gives an error result, and a script that throws fails the run', async () => {
  const { chat } = start(async (turn) => {
    const { output } = await turn.callTool(
      'pay',
      {},
      { execute: () => Promise.reject(new Error('No funds')) },
    )
    throw new Error(`Gave up: ${output}`)
  })
  expect((await chat.sendMessage('Pay')).error).toMatchObject({
    code: 'run-failed',
    message: 'Gave up: No funds',
  })
  expect(toolParts(chat)).toMatchObject([{ state: 'output-error' }])
})

test('a script that waits holds its run open, and goes on after the client hangs up', async () => {
  let release
  const { agent, chat } = start(async (turn) => {
    turn.emit({ type: 'STATE_SNAPSHOT', snapshot: { step: 1 } })
    await new Promise((resolve) => (release = resolve))
    turn.say('Late')
  })
  void chat.sendMessage('Hi')
  await until(() => expect(chat.getSnapshot()).toMatchObject({ status: 'streaming', state: { step: 1 } }))
  await chat.stop()
  release()
  await until(() => expect(agent.history('thread').at(-1).type).toBe('RUN_FINISHED'))
  expect(texts(chat)).toEqual(['Hi'])
})

test('a message that cancels a card starts the script again', async () => {
  const { agent, chat } = start((turn) => (turn.text === 'Pay' ? refund(turn) : turn.say('Dropped')))
  await chat.sendMessage('Pay')
  expect(await chat.sendMessage('Never mind', { interrupts: 'cancel' })).toEqual({ ok: true })
  expect(texts(chat).slice(-2)).toEqual(['Never mind', 'Dropped'])
  expect(agent.executions).toEqual([])
})

test('a second client loads the history and answers; a repeat of the answer is refused', async () => {
  const { agent, chat, keys } = start(refund)
  await chat.sendMessage('please')
  const other = httpClient({
    url: '/agent',
    fetch: agent,
    history: (threadId) => `/agent?threadId=${threadId}`,
  })
  await other.connect()

  expect(await other.interrupts.approve(keys()[0])).toEqual({ ok: true })
  expect((await chat.interrupts.approve(keys()[0])).error).toMatchObject({ code: 'rejected', status: 409 })

  expect(texts(other)).toEqual(['please', 'You said please', 'done'])
  expect(agent.executions).toHaveLength(1)
})

test('a body that is no RunAgentInput gets a 400', async () => {
  const response = await scriptedAgent(refund)(
    new Request('http://127.0.0.1', { method: 'POST', body: '{"runId":1}' }),
  )
  expect(response.status).toBe(400)
})

test("the protocol's reference client accepts what the agent sends", async () => {
  const agent = scriptedAgent(refund)
  const reference = new HttpAgent({ url: 'http://127.0.0.1', threadId: 'thread', fetch: agent })
  reference.addMessage({ id: 'ask', role: 'user', content: 'please' })
  await reference.runAgent()
  await reference.runAgent({
    resume: [
      { interruptId: reference.pendingInterrupts[0].id, status: 'resolved', payload: { approved: true } },
    ],
  })

  expect(reference.messages.at(-1).content).toBe('done')
  for (const event of agent.history('thread')) expect(EventSchema.parse(event)).toMatchObject(event)
})
