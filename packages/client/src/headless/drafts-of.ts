import type { ChatClient } from '../chat-client.ts'
import { Drafts } from './drafts.ts'

const byOwner = new WeakMap<object, Drafts>()

/**
 * The drafts of the client's user. Two users can each have a thread of one id, so they are told apart by
 * their storage, or else their transport. A client with no list of threads says nothing of its user: it
 * takes over the drafts of the one like it that it has `replaced` on screen.
 */
export function draftsOf(client: ChatClient, replaced: ChatClient = client): Drafts {
  const { storage, transport } = client.options
  const owner = storage ?? transport ?? client
  const inherits = replaced !== client && !client.threads && !replaced.threads
  const drafts = byOwner.get(owner) ?? (inherits ? draftsOf(replaced) : new Drafts(storage?.drafts))
  byOwner.set(owner, drafts)
  return drafts
}
