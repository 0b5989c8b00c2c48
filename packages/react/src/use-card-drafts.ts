import type { Interrupt } from '@holdpoint/client'
import { CardDrafts, Drafts, draftsOf, threadIdOf } from '@holdpoint/client/internal'
import { useContext, useMemo, useSyncExternalStore } from 'react'
import { SourceContext } from './source.ts'

/** The drafts of the thread that `interrupt` belongs to. With no provider, they last as long as the component. */
export function useCardDrafts(interrupt: Interrupt): CardDrafts {
  const client = useContext(SourceContext)?.client
  const threadId = threadIdOf(interrupt) ?? client?.threadId ?? ''
  return useMemo(() => new CardDrafts(client ? draftsOf(client) : new Drafts(), threadId), [client, threadId])
}

/** Follows one value of the drafts. The server has none to render. */
export const useDraftValue = <Value>(drafts: CardDrafts, read: () => Value): Value | undefined =>
  useSyncExternalStore(drafts.subscribe, read, () => undefined)
