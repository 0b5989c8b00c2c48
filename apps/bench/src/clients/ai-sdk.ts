import { Chat } from '@ai-sdk/react'
import { DefaultChatTransport, isToolUIPart, type UIMessage } from 'ai'
import type { Line } from '../workloads/turns.ts'
import { url, type Driver } from './driver.ts'

const messageOf = (id: string, role: UIMessage['role'], text: string): UIMessage => ({
  id,
  role,
  parts: [{ type: 'text', text }],
})

const linesOf = (messages: UIMessage[]): Line[] =>
  messages.flatMap(({ role, parts }) =>
    parts.flatMap((part): Line[] => {
      if (isToolUIPart(part)) return [['tool', part.toolCallId, part.input, part.output]]
      return part.type === 'text' ? [[role, part.text]] : []
    }),
  )

export const open: Driver = ({ action, earlier, prompts }, { fetch, observe }) => {
  // A history is one response for each run. Those requests have no body, as the others' replay has none.
  const withoutBody = action === 'send' ? undefined : () => ({ body: {} })
  const chat = new Chat({
    transport: new DefaultChatTransport({ api: url, fetch, prepareSendMessagesRequest: withoutBody }),
    messages: earlier.map(({ id, role, text }) => messageOf(id, role, text)),
  })
  chat['~registerMessagesCallback'](() => observe(chat.messages.at(-1)?.parts.at(-1)))
  return {
    async run() {
      for (const text of prompts) await chat.sendMessage(text === undefined ? undefined : { text })
      if (chat.error) throw chat.error
    },
    result: () => ({ lines: linesOf(chat.messages) }),
  }
}
