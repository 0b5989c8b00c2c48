// What one person may do about a card. It differs from viewer to viewer, so it is never in the log.
import type { Interrupt } from '@holdpoint/client'
import { type Fact, isAnsweredByServer } from '@holdpoint/client/internal'
import type { Caller } from '../caller.ts'
import type { OwnedThread } from '../options.ts'

type Access = Fact<'access'>['card']

/** Empty for someone who may simply answer. */
export async function accessTo(caller: Caller, thread: OwnedThread, card: Interrupt): Promise<Access> {
  const { votes = [], required = 1 } = card
  if (!(await caller.may('answer', thread, card)))
    return { canAnswer: false, canWithdraw: await caller.may('cancel', thread) }
  const hasVoted = votes.length < required && votes.some(({ by }) => by === caller.user.userId)
  return hasVoted ? { canAnswer: false, canWithdraw: true, hasVoted } : {}
}

export async function cardsFor(
  caller: Caller,
  thread: OwnedThread,
  interrupts: Interrupt[],
): Promise<Interrupt[]> {
  const cards: Interrupt[] = []
  for (const card of interrupts)
    if (!isAnsweredByServer(card)) cards.push({ ...card, ...(await accessTo(caller, thread, card)) })
  return cards
}
