import { draftsOf, type Drafts } from '@holdpoint/client/internal'
import { useCallback, useState, useSyncExternalStore } from 'react'
import { useSource } from './source.ts'
import type { ChatClient } from '@holdpoint/client'

interface DraftOptions<Value> {
  /** Default: the provider's. */
  client?: ChatClient
  /** Default: the client's. The inbox shows cards of other threads. */
  threadId?: string
  /** What storage may keep of a value, which must leave out any password. Default: all of it. */
  toStored?: (value: Value) => Value | undefined
}

export type SetDraft<Value> = (
  next: Value | undefined | ((old: Value | undefined) => Value | undefined),
) => void

/** The drafts of the client's user. */
export function useDrafts(client: ChatClient): Drafts {
  const [first] = useState(client)
  return draftsOf(client, first)
}

/**
 * Like `useState`, but the value belongs to the thread: it outlives the component, and a reload where there
 * is storage. A stored value arrives just after the first render. `undefined` clears it.
 */
export function useDraft<Value>(
  name: string,
  options: DraftOptions<Value> = {},
): [Value | undefined, SetDraft<Value>] {
  const { client } = useSource('useDraft()', options.client)
  const { threadId = client.threadId, toStored } = options
  const drafts = useDrafts(client)
  const read = () => drafts.get(threadId, name) as Value | undefined
  const subscribe = useCallback(
    (listener: () => void) => drafts.subscribe(threadId, listener),
    [drafts, threadId],
  )
  const set: SetDraft<Value> = (next) => {
    const value = next instanceof Function ? next(read()) : next
    drafts.set(threadId, name, value, { stored: value !== undefined && toStored ? toStored(value) : value })
  }
  return [useSyncExternalStore(subscribe, read, () => undefined), set]
}
