import type { ChatClient, ChatSnapshot } from '@holdpoint/client'
import { createContext, useContext, useMemo, type Context } from 'react'

/** What hooks read: a live client, or one fixed snapshot of it. */
export interface Source {
  client: ChatClient
  subscribe: (listener: () => void) => () => void
  getSnapshot: () => ChatSnapshot
  /** What the first render saw. A part of the page that hydrates late must see the same. */
  getServerSnapshot: () => ChatSnapshot
  /** Nothing below can be answered or sent. */
  readOnly?: boolean
}

export const SourceContext: Context<Source | undefined> = createContext<Source | undefined>(undefined)

export function sourceOf(client: ChatClient): Source {
  const first = client.getSnapshot()
  return {
    client,
    subscribe: client.subscribe,
    getSnapshot: client.getSnapshot,
    getServerSnapshot: () => first,
  }
}

/** The source of `client` if there is one, else the provider's. `user` names the caller in the error. */
export function useSource(user: string, client?: ChatClient): Source {
  const provided = useContext(SourceContext)
  const source = useMemo(() => (client ? sourceOf(client) : provided), [client, provided])
  if (!source) throw new Error(`${user} must be inside a <ChatProvider client={...}>.`)
  return source
}
