import { ChatClient, fetchServerSentEvents, type UIMessage } from '@tanstack/ai-client'
import { threadId, type Line } from '../workloads/turns.ts'
import { url, type Driver } from './driver.ts'

const linesOf = (messages: UIMessage[]): Line[] =>
  messages.flatMap(({ role, parts }) =>
    parts.flatMap((part): Line[] => {
      if (part.type === 'tool-call') return [['tool', part.id, JSON.parse(part.arguments), part.output]]
      return part.type === 'text' ? [[role, part.content]] : []
    }),
  )

export const open: Driver = ({ action, earlier, prompts }, { fetch, observe }) => {
  const chat = new ChatClient({
    threadId,
    connection: fetchServerSentEvents(url, { fetchClient: fetch }),
    initialMessages: earlier.map(({ id, role, text }) => ({
      id,
      role,
      parts: [{ type: 'text', content: text }],
    })),
    onMessagesChange: (messages) => observe(messages.at(-1)?.parts.at(-1)),
  })
  // It reads a stream of events only as the reply to a message, which is then no part of the history.
  const extraMessages = action === 'send' ? 0 : 1
  return {
    run: () => chat.sendMessage(prompts[0]!),
    result: () => ({ lines: linesOf(chat.getMessages().slice(extraMessages)) }),
  }
}
