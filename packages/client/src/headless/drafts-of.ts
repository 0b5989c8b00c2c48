import type { ChatClient } from '../chat-client.ts'
import type { Interrupt } from '../snapshot.ts'
import { Drafts } from './drafts.ts'

const byOwner = new WeakMap<object, Drafts>()

const ownerOf = (client: ChatClient): object => client.options.storage ?? client.options.transport ?? client

/**
 * The drafts of the client's user. Two users can each have a thread of one id, so they are told apart by
 * their storage, or else their transport. A client with no list of threads says nothing of its user: it
 * takes over the drafts of the one like it that it has `replaced` on screen.
 */
export function draftsOf(client: ChatClient, replaced: ChatClient = client): Drafts {
  const owner = ownerOf(client)
  const inherits = replaced !== client && !client.threads && !replaced.threads
  const drafts =
    byOwner.get(owner) ?? (inherits ? draftsOf(replaced) : new Drafts(client.options.storage?.drafts))
  byOwner.set(owner, drafts)
  return drafts
}

/**
 * Whether the person is changing this card's failed answer. It reads the mode that `CardDrafts` writes, and
 * makes no drafts, so that an app with cards of its own loads neither class.
 */
export function isBeingChanged(client: ChatClient, { key, status }: Interrupt): boolean {
  const mode = byOwner.get(ownerOf(client))?.get(client.threadId, `card-mode:${key}`)
  return status === 'failed' && (mode as Pick<Interrupt, 'status'> | undefined)?.status === status
}
