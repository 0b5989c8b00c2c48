import {
  chat,
  chatParamsFromRequest,
  defineInterrupt,
  toolDefinition,
  toServerSentEventsResponse,
} from '@tanstack/ai'
import { openaiCompatibleText } from '@tanstack/ai-openai/compatible'
import { z } from 'zod'
import { listen } from '../support/listen.ts'
import { world, worldUrl } from '../support/world.ts'
import { emailInput, sendEmail } from './email.mjs'

const tools = [
  toolDefinition({
    name: 'send_email',
    description: 'Send',
    inputSchema: emailInput,
    needsApproval: true,
  }).server(sendEmail),
  toolDefinition({
    name: 'find_contact',
    description: 'Find',
    inputSchema: z.object({ name: z.string() }),
  }).server(() => ({ email: 'ada@example.com' })),
  toolDefinition({
    name: 'get_zone',
    description: 'Runs in the browser',
    inputSchema: z.object({}),
    outputSchema: z.object({ zone: z.string() }),
  }),
  toolDefinition({
    name: 'save_draft',
    description: 'Runs in the browser',
    inputSchema: emailInput,
    needsApproval: true,
  }),
]

const reviewPlan = defineInterrupt({
  id: 'review-plan',
  payloadSchema: z.object({ title: z.string() }),
  responseSchema: z.object({ budget: z.number() }),
})

/** What the middleware has been told in answer to its generic interrupt. It asks until it has an answer. */
export const reviews = []

const reviewer = {
  onInterruptBoundary({ phase }) {
    if (phase !== 'beforeTools' || reviews.length > 0) return undefined
    const question = { key: 'plan', reason: 'review', message: 'How much?', payload: { title: 'Find Ada' } }
    return { interrupts: [reviewPlan.interrupt(question)] }
  },
  onInterruptResolution(_context, resumed) {
    reviews.push(...resumed.for(reviewPlan).map(({ response }) => response))
  },
}

const brokenAudit = {
  onToolPhaseComplete() {
    if (world.outbox.length > 0) throw new Error('The audit log is down.')
  },
}

export const origin = await listen(async (request) => {
  const { messages, threadId, runId, parentRunId, resume } = await chatParamsFromRequest(request)
  const adapter = openaiCompatibleText('scripted', { baseURL: worldUrl, apiKey: 'none' })
  const review = request.url.endsWith('/review') ? { interrupts: [reviewPlan], middleware: [reviewer] } : {}
  const audit = request.url.endsWith('/audit') ? { middleware: [brokenAudit] } : {}
  return toServerSentEventsResponse(
    chat({ adapter, tools, messages, threadId, runId, parentRunId, resume, ...review, ...audit }),
  )
})
