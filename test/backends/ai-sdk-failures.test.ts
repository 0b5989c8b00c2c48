// Approved tools of a real `streamText` route that do not run as the card said, or whose result never comes.
import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import { aiSdk } from '@holdpoint/client/dialects'
import { aiSdkAgent } from '@holdpoint/server/ai-sdk'
import { convertToModelMessages, createUIMessageStreamResponse, streamText, tool } from 'ai'
import { describe, expect, test } from 'vitest'
import { emailInput, sendEmail } from './servers/email.mjs'
import { ada, testRoundedNumber } from './support/approvals.ts'
import { calls, cards, ok, openChat } from './support/chat.ts'
import { serverFor } from './support/in-process.ts'
import { world, worldUrl } from './support/world.ts'

const model = createOpenAICompatible({ name: 'scripted', baseURL: worldUrl })('scripted')
const tools = { send_email: tool({ inputSchema: emailInput, needsApproval: true, execute: sendEmail }) }

/** If `breakOff` is given, the route sends that chunk in place of a tool's output, and no more. */
function routeWith(breakOff?: object) {
  async function fetch(_url, init) {
    const messages = await convertToModelMessages(JSON.parse(init.body).messages)
    const breaking = new TransformStream({
      transform(chunk, controller) {
        if (!breakOff || chunk.type !== 'tool-output-available') return controller.enqueue(chunk)
        controller.enqueue(breakOff)
        controller.terminate()
      },
    })
    const stream = streamText({ model, tools, messages }).toUIMessageStream().pipeThrough(breaking)
    return createUIMessageStreamResponse({ stream })
  }
  return { url: '/chat', fetch, dialects: [aiSdk()], speaksAgUi: false }
}

const error = { type: 'error', errorText: 'Out of memory.' }

test('an error before the result of an approved tool leaves the outcome unknown', async () => {
  const chat = openChat(routeWith(error))
  await chat.sendMessage('Do ada')
  await chat.interrupts.approveAll()
  expect(world.outbox).toEqual([ada])
  expect(cards(chat)).toMatchObject([{ status: 'failed', error: { code: 'outcome-unknown' } }])
})

test('an abort while an approved tool runs marks its call as unknown', async () => {
  const chat = openChat(routeWith({ type: 'abort' }))
  await chat.sendMessage('Do ada')
  await chat.interrupts.approveAll()
  expect(world.outbox).toEqual([ada])
  expect(calls(chat)).toMatchObject([{ state: 'approval-responded', outcome: 'unknown' }])
})

describe('a route', () => testRoundedNumber(routeWith(), 'invalid-answer'))

describe('aiSdkAgent', () => {
  const agent = aiSdkAgent(({ messages }) => streamText({ model, tools, messages }))
  testRoundedNumber(serverFor(agent).options, 'rejected')
})

test('after an unconfirmed yes, a rejection tells the model that the call may have run', async () => {
  const chat = openChat(routeWith(error))
  await chat.sendMessage('Do ada')
  const [{ key }] = cards(chat)
  await chat.interrupts.approve(key)
  expect(await chat.interrupts.reject(key, { reason: 'Too late' })).toEqual(ok)
  await chat.sendMessage('Well?')
  const results = world.prompts.slice(-2).map((prompt) => prompt.find(({ role }) => role === 'tool').content)
  expect(results).toEqual(Array(2).fill(expect.stringMatching(/may already have run.*Too late/)))
})
