import type { Answer, Interrupt } from './snapshot.ts'

export interface ThreadSummary {
  id: string
  /** The name it was given, or else the start of its first message. */
  title: string
  /** ISO 8601. */
  updatedAt: string
  /** How many of its interrupts are open. */
  waiting: number
}

export interface InboxItem {
  threadId: string
  threadTitle: string
  /** Who started the thread, on a thread server. */
  ownerId?: string
  /** For a card with no `input`: the start of what the agent said last. */
  lastMessage?: string
  interrupt: Interrupt
}

export interface Page<Item> {
  items: Item[]
  /** The cursor of the next page, if there is one. */
  next?: string
}

export interface PageRequest {
  cursor?: string
  limit?: number
  signal?: AbortSignal
}

export interface CardAnswer {
  threadId: string
  key: string
  answer: Answer
  /** The `input` that the person was shown. An approval is refused if somebody has edited it since. */
  input?: unknown
  /** How many `unconfirmed` answers they were shown. An approval is refused if the card has more by now. */
  unconfirmed?: number
  /** Allows this tool in this thread from now on. */
  remember?: boolean
}

/** What a person saw of a card, so that the server can refuse an approval that is out of date. */
export const shownOf = (card: Interrupt): Pick<CardAnswer, 'key' | 'input' | 'unconfirmed'> => ({
  key: card.key,
  input: card.input,
  unconfirmed: card.unconfirmed?.length ?? 0,
})

/** A user's threads, on a server or in browser storage. Each method rejects with a `ChatError`. */
export interface ThreadDirectory {
  /** Newest first. */
  list(page?: PageRequest): Promise<Page<ThreadSummary>>
  /** The open interrupts of every thread. */
  inbox(page?: PageRequest): Promise<Page<InboxItem>>
  rename(threadId: string, title: string): Promise<void>
  delete(threadId: string): Promise<void>
  /** Answers one card in one short request. It resolves once the server has stored the answer, or the vote. @internal */
  answer?(request: CardAnswer): Promise<void>
  /** Ends one card for everybody, with no answer. @internal */
  dismiss?(card: { threadId: string; key: string }): Promise<void>
  /** Takes back "Always allow", and gives the tools that still have it. @internal */
  forget?(tool: { threadId: string; toolName: string }): Promise<string[]>
}
