import type { ChatClient } from '../client/chat-client.ts'
import { Drafts } from './drafts.ts'

const byOwner = new WeakMap<object, Drafts>()

/** The drafts of the client's user. Two users can each have a thread of one id, but never one list of threads. */
export function draftsOf(client: ChatClient): Drafts {
  const owner = client.threads ?? client
  const drafts = byOwner.get(owner) ?? new Drafts()
  byOwner.set(owner, drafts)
  return drafts
}
