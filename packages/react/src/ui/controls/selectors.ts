import type { ChatSnapshot, Message } from '@holdpoint/client'

/** A thread branches only while nothing runs and nothing waits for an answer. */
export const canBranch = ({ status, interrupts }: ChatSnapshot): boolean =>
  (status === 'ready' || status === 'error') && interrupts.length === 0

export const textOf = (...messages: Message[]): string =>
  messages
    .flatMap(({ parts }) => parts)
    .flatMap((part) => (part.type === 'text' && part.text ? [part.text] : []))
    .join('\n\n')

/** Selects all that the agent said between two of the user's messages, if `id` is the last of it. */
export function turnEndingAt(id: string): (snapshot: ChatSnapshot) => Message[] | undefined {
  let index = -1
  return ({ messages }) => {
    if (messages[index]?.id !== id) index = messages.findLastIndex((message) => message.id === id)
    const isInTurn = (at: number) => at >= 0 && at < messages.length && messages[at]?.role !== 'user'
    if (index < 0) return undefined
    for (let next = index + 1; isInTurn(next); next++)
      if (messages[next]?.role === 'assistant') return undefined
    let start = index
    while (isInTurn(start - 1)) start--
    return messages.slice(start, index + 1).filter(({ role }) => role === 'assistant')
  }
}
