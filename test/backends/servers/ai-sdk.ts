import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import {
  convertToModelMessages,
  createUIMessageStreamResponse,
  stepCountIs,
  streamText,
  tool,
  toUIMessageStream,
  validateUIMessages,
} from 'ai'
import { z } from 'zod'
import { listen } from '../support/listen.ts'
import { worldUrl } from '../support/world.ts'
import { emailInput, sendEmail } from './email.mjs'

const model = createOpenAICompatible({ name: 'scripted', baseURL: worldUrl })('scripted')

/** At `/signed` approvals are signed, and the tool fills in a default, so it signs more than the model wrote. */
export const origin = await listen(async (request) => {
  const isSigned = request.url.endsWith('/signed')
  const inputSchema = isSigned ? emailInput.extend({ urgent: z.boolean().default(false) }) : emailInput
  const tools = {
    send_email: tool({ inputSchema, execute: sendEmail }),
    find_contact: tool({
      inputSchema: z.object({ name: z.string() }),
      execute: () => ({ email: 'ada@example.com' }),
    }),
    get_zone: tool({ inputSchema: z.object({}) }),
  }
  const { messages } = await request.json()
  const result = streamText({
    model,
    tools,
    toolApproval: { send_email: 'user-approval' },
    experimental_toolApprovalSecret: isSigned ? 'a secret for this test alone' : undefined,
    messages: await convertToModelMessages(await validateUIMessages({ messages, tools })),
    stopWhen: stepCountIs(5),
    maxRetries: 0,
  })
  return createUIMessageStreamResponse({ stream: toUIMessageStream({ stream: result.stream }) })
})
