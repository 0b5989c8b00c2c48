import type { ChatClient } from '@holdpoint/client'
import { hold } from '@holdpoint/client/internal'
import { useBrowserLayoutEffect } from './layout-effect.ts'

export function useConnection(client: ChatClient | undefined): void {
  // Before any child's `useEffect`, so that a message sent from one waits for the history.
  useBrowserLayoutEffect(() => client && hold(client), [client])
}
