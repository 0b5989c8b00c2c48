import type { ChatClient } from '../client/chat-client.ts'
import { Drafts } from './drafts.ts'

const byOwner = new WeakMap<object, Drafts>()

/**
 * The drafts of the client's user. Two users can each have a thread of one id, but never one list of threads.
 * Clients with no list count as one user's if one took the other's place on screen, as `replaced` says.
 */
export function draftsOf(client: ChatClient, replaced: ChatClient = client): Drafts {
  const owner = client.threads ?? client
  const inherits = replaced !== client && !client.threads && !replaced.threads
  const drafts = byOwner.get(owner) ?? (inherits ? draftsOf(replaced) : new Drafts())
  byOwner.set(owner, drafts)
  return drafts
}
