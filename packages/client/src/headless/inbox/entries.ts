// The inbox's open cards: the list, corrected by whatever is newer.
import type { ChatSnapshot, InboxItem, Interrupt } from '../../index.ts'
import { jsonEqual } from '../../json/values.ts'
import type { Press } from './fate.ts'

/** What a client knows about its thread's interrupts, which can be newer than the list. */
export type Known = Pick<ChatSnapshot, 'interrupts' | 'decisions'>

/** Keys are unique only within a thread. */
export const inboxIdOf = ({ threadId, interrupt }: Omit<InboxItem, 'threadTitle'>): string =>
  JSON.stringify([threadId, interrupt.key])

/** Pages shift as threads change, so one item can be on two of them. The last one counts, in the first one's place. */
export function uniqueBy<Item>(items: Item[], keyOf: (item: Item) => string): Item[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()]
}

export function groupByThread(items: InboxItem[]): Map<string, { threadTitle: string; listed: Interrupt[] }> {
  const threads = new Map<string, { threadTitle: string; listed: Interrupt[] }>()
  for (const { threadId, threadTitle, interrupt } of items) {
    const thread = threads.get(threadId) ?? { threadTitle, listed: [] }
    thread.listed.push(interrupt)
    threads.set(threadId, thread)
  }
  return threads
}

/** Whether the list has this card as a client knew it, or with a later answer. */
export const hasCaughtUp = (listed: Interrupt, known: Interrupt): boolean =>
  listed.key === known.key &&
  (jsonEqual(listed, known) || Date.parse(listed.answer?.at ?? '') > Date.parse(known.answer?.at ?? ''))

/** The listed interrupts of one thread, corrected by what its client knows. */
export function corrected(listed: Interrupt[], known: Known | undefined): Interrupt[] {
  const settled = new Set(known?.decisions.map(({ key }) => key))
  // A page can end in the middle of a pause. Any other pause that is not listed may be over.
  const pauses = new Set(listed.map(({ runId }) => runId))
  const fresher = known?.interrupts.filter(({ runId }) => pauses.has(runId)) ?? []
  return uniqueBy([...listed, ...fresher], ({ key }) => key).filter(({ key }) => !settled.has(key))
}

/** A card with the person's press on it, until its thread or the list has news. One on its way keeps the card locked. */
export function withPress(interrupt: Interrupt, press: Press | undefined): Interrupt {
  if (!press?.answer || press.delivery === 'staged-here') return interrupt
  const hasNews = interrupt.status !== press.interrupt.status && interrupt.status !== press.listedAs
  const staysLocked =
    press.delivery === 'sending' && ['pending', 'staged', 'failed'].includes(interrupt.status)
  if (hasNews && !staysLocked) return interrupt
  const { answer, error } = press
  return { ...interrupt, answer, error, status: press.delivery === 'undelivered' ? 'failed' : 'submitting' }
}
