import { useSyncExternalStore } from 'react'

export type Route = { view: 'thread' | 'recording' | 'inbox' | 'file'; id?: string }

export const hrefOf = ({ view, id }: Route): string => `#${new URLSearchParams({ [view]: id ?? '' })}`

/** The back end picks the agent from the start of the thread's id. */
export const newThreadId = (agent: string): string => `${agent}-${crypto.randomUUID()}`

export function go(route: Route, { replace = false } = {}): void {
  if (replace) location.replace(hrefOf(route))
  else location.assign(hrefOf(route))
}

function subscribe(listener: () => void): () => void {
  addEventListener('hashchange', listener)
  return () => removeEventListener('hashchange', listener)
}

export function useRoute(): Route {
  const [[view, id] = []] = new URLSearchParams(useSyncExternalStore(subscribe, () => location.hash.slice(1)))
  return view === 'recording' || view === 'inbox' || view === 'file' || view === 'thread'
    ? { view, id: id || undefined }
    : { view: 'thread' }
}
