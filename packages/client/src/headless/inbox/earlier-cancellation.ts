import type { ChatClient, ChatSnapshot } from '../../index.ts'
import { isKeptByServer } from '../card.ts'
import type { Press } from './fate.ts'

/**
 * The server's list does not show a cancellation that is staged on this device, which would go out in place of the
 * answer that the server keeps. If the person pressed after it, they have changed their mind, so this takes it back.
 * `pressedAt` is by the device's clock.
 */
export async function withoutEarlierCancellation(
  client: ChatClient,
  thread: ChatSnapshot,
  { interrupt, answer }: Press,
  pressedAt: number,
): Promise<ChatSnapshot> {
  const card = thread.interrupts.find(({ key }) => key === interrupt.key)
  if (card?.status !== 'staged' || card.answer?.status !== 'cancelled' || isKeptByServer(card)) return thread
  const isEarlier = Date.parse(card.answer.at!) < pressedAt + (thread.clockOffsetMs ?? 0)
  if (!isEarlier || answer?.status !== 'resolved') return thread
  // If it has gone out meanwhile, the thread says so.
  await client.interrupts.undo(card.key)
  const after = client.getSnapshot()
  // The command has opened the stored thread again.
  client.disconnect()
  return after
}
