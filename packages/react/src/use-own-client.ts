import type { ChatClient, ClientOptions } from '@holdpoint/client'
import { createOwnClient } from '@holdpoint/client/internal'
import { useInsertionEffect, useState } from 'react'

/** The client of a component that gives options. Only another `threadId` makes a new one. */
export function useOwnClient(options: ClientOptions | undefined): ChatClient | undefined {
  const [kept, keep] = useState(() => options && createOwnClient(options))
  let own = kept
  if (options && (!own || own.threadId !== options.threadId)) {
    own = createOwnClient(options)
    keep(own)
  }
  // The earliest kind of effect, so that any other effect that sends has the new options.
  useInsertionEffect(() => options && own?.update(options))
  return options && own?.client
}
