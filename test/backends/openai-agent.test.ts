import { openAiAgent } from '@holdpoint/server/openai'
import { Agent, OpenAIProvider, Runner, setTracingDisabled, tool } from '@openai/agents'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { emailInput, sendEmail } from './servers/email.mjs'
import { ada, bob, done, testApprovals, testRoundedNumber } from './support/approvals.ts'
import { calls, cards, expectDone, ok, openChat } from './support/chat.ts'
import { serverFor } from './support/in-process.ts'
import { world, worldUrl } from './support/world.ts'

setTracingDisabled(true)
const modelProvider = new OpenAIProvider({ baseURL: worldUrl, apiKey: 'scripted', useResponses: false })
const runner = new Runner({ modelProvider, model: 'scripted' })
const contexts = []
const tools = [
  tool({
    name: 'send_email',
    description: 'Sends an email',
    parameters: emailInput,
    needsApproval: true,
    execute(input, { context }) {
      contexts.push(context)
      return sendEmail(input)
    },
  }),
  tool({
    name: 'find_contact',
    description: 'Finds one',
    parameters: z.object({ name: z.string() }),
    execute: () => ({ email: ada }),
  }),
]
const agent = new Agent({ name: 'Mail', instructions: 'Send mail.', tools })
const config = (_input, { user }) => ({ context: { userId: user.userId, apiKey: 'not for browsers' } })
const server = serverFor(openAiAgent({ agent, runner, config }))
const { options } = server

testApprovals(options, { edit: false, reason: true, batch: true })

test("a pause outlasts a restart with the app's context, which no route sends", async () => {
  const before = openChat(options)
  await before.sendMessage('Do lookup and ada')
  before.dispose()
  await server.restart()

  const chat = openChat({ ...options, threadId: before.threadId, strict: true })
  await chat.connect()
  expect(JSON.stringify(chat.exportHistory())).not.toContain('not for browsers')
  expect(await chat.interrupts.approveAll()).toEqual(ok)
  expect(world.outbox).toEqual([ada])
  expect(contexts.at(-1)).toEqual({ userId: 'ada', apiKey: 'not for browsers' })
  expect(calls(chat).map(({ output }) => output)).toEqual([{ email: ada }, expect.anything()])
  await expectDone(chat, 'Do lookup and ada', done)
})

test('after a dismissal the model is told that the call did not run', async () => {
  const chat = openChat(options)
  await chat.sendMessage('Do ada')
  await chat.interrupts.dismiss(cards(chat)[0].key)
  expect(await chat.sendMessage('Do bob')).toEqual(ok)
  expect(await chat.interrupts.approveAll()).toEqual(ok)
  expect(world.outbox).toEqual([bob])
})

test('the model sees only the branch that is shown', async () => {
  const chat = openChat(options)
  await chat.sendMessage('One')
  await chat.sendMessage('Two')
  await chat.sendMessage({ text: 'Changed', replaces: chat.getSnapshot().messages[2].id })
  await chat.sendMessage('Three')
  const asked = world.prompts.at(-1).filter(({ role }) => role === 'user')
  expect(asked.map(({ content }) => content)).toEqual(['One', 'Changed', 'Three'])
})

test('an image reaches the model, and a video is refused with the reason', async () => {
  const chat = openChat(options)
  const send = (type) => chat.sendMessage({ text: 'Look', files: [new File(['bytes'], 'file', { type })] })
  expect(await send('image/png')).toEqual(ok)
  expect(JSON.stringify(world.prompts[0])).toContain(`data:image/png;base64,${btoa('bytes')}`)
  expect((await send('video/mp4')).error.message).toContain('no video')
})

test('stop ends a run whose model says nothing', async () => {
  world.modelHangs = true
  const chat = openChat(options)
  const sent = chat.sendMessage('Hello')
  await vi.waitFor(() => expect(world.prompts).toHaveLength(1), 10_000)
  await chat.stop()
  await sent
  world.modelHangs = false
  expect(await chat.sendMessage('Again')).toEqual(ok)
  await expectDone(chat, 'Hello', 'Again', done)
})

const inputs = []
const reasoning = {
  type: 'reasoning',
  id: 'rs_1',
  content: [],
  providerData: { encrypted_content: 'opaque' },
}
const reasoningModel = {
  async *getStreamedResponse({ input }) {
    inputs.push(input)
    const message = {
      type: 'message',
      role: 'assistant',
      status: 'completed',
      content: [{ type: 'output_text', text: 'Hello' }],
    }
    const usage = { inputTokens: 2, outputTokens: 3, totalTokens: 5 }
    yield { type: 'response_started' }
    yield { type: 'model', event: { type: 'response.reasoning_summary_text.delta', delta: 'Hmm' } }
    yield { type: 'response_done', response: { id: 'response', usage, output: [reasoning, message] } }
  },
}
const thinker = serverFor(openAiAgent({ agent: new Agent({ name: 'Thinker', model: reasoningModel }) }))

test('a reasoning item goes back to the model, and only its summary to the browser', async () => {
  const chat = openChat(thinker.options)
  await chat.sendMessage('One')
  await chat.sendMessage('Two')
  expect(inputs[1][1]).toEqual(reasoning)
  const { messages, runs } = chat.getSnapshot()
  expect(messages.slice(0, 3).map(({ parts }) => parts[0].text)).toEqual(['One', 'Hmm', 'Hello'])
  expect(runs[0].usage).toEqual([{ inputTokens: 2, outputTokens: 3, totalTokens: 5 }])
  expect(JSON.stringify(chat.exportHistory())).not.toContain('opaque')
})

const guarded = tool({
  name: 'send_email',
  description: 'Sends an email',
  parameters: emailInput,
  needsApproval: true,
  execute: (input) => sendEmail(input),
  outputGuardrails: [{ name: 'audit', run: () => Promise.reject(new Error('The audit is down')) }],
})
const audited = serverFor(openAiAgent({ agent: new Agent({ name: 'Mail', tools: [guarded] }), runner }))

test('when the SDK throws after an approved tool has run, the card, the record and the model are warned', async () => {
  const chat = openChat(audited.options)
  await chat.sendMessage('Do ada')
  await chat.interrupts.approveAll()
  const unconfirmed = [{ payload: { approved: true } }]
  const error = { code: 'outcome-unknown', message: expect.stringContaining('The audit is down') }
  expect(cards(chat)).toMatchObject([{ status: 'failed', error, unconfirmed }])
  expect(await chat.interrupts.rejectAll()).toEqual(ok)
  expect(chat.getSnapshot().decisions).toMatchObject([{ unconfirmed }])
  expect(JSON.stringify(world.prompts.at(-1).at(-1))).toContain('may already have run')
  expect(world.outbox).toEqual([ada])
})

testRoundedNumber(options, 'rejected')
