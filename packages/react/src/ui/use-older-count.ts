import { useState } from 'react'
import { useChatSelector } from '../use-selector.ts'

export interface OlderCount {
  /** The thread was opened in pages. */
  isPaged: boolean
  /** How many messages older pages have put before the first one that the list showed. */
  count: number
  /** The list last grew at its top, so the rows below must stay where they are on the screen. */
  grew: boolean
}

export function useOlderCount(ids: string[]): OlderCount {
  const hasOlder = useChatSelector((snapshot) => snapshot.hasOlder === true)
  const [firstId, setFirstId] = useState<string>()
  const index = firstId === undefined ? -1 : ids.indexOf(firstId)
  if (hasOlder && index < 0 && ids[0] !== firstId) setFirstId(ids[0])
  const count = Math.max(index, 0)
  const [last, setLast] = useState({ length: ids.length, count, grew: false })
  if (last.length !== ids.length) setLast({ length: ids.length, count, grew: count > last.count })
  return { isPaged: hasOlder || firstId !== undefined, count, grew: last.grew }
}
