import type { ChatClient } from '@holdpoint/client'
import { useMemo, type ReactElement, type ReactNode } from 'react'
import { SourceContext, sourceOf } from './source.ts'
import { useConnection } from './use-connection.ts'

/** Gives `client` to the hooks and components below, and keeps it connected while mounted. */
export function ChatProvider({
  client,
  children,
}: {
  client: ChatClient
  children?: ReactNode
}): ReactElement {
  const source = useMemo(() => sourceOf(client), [client])
  useConnection(client)
  return <SourceContext.Provider value={source}>{children}</SourceContext.Provider>
}
