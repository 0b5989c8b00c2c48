// "Approve all" is pressed on one card, and every card that it answers must show the wait.
import { useSyncExternalStore } from 'react'

const waiting = new Set<string>()
const listeners = new Set<() => void>()

function notify(): void {
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

/** Shows the card with this key as waiting until `command` has resolved. */
export function showWait<Value>(key: string, command: Promise<Value>): Promise<Value> {
  waiting.add(key)
  notify()
  return command.finally(() => {
    waiting.delete(key)
    notify()
  })
}

export const useBatchWait = (key: string): boolean =>
  useSyncExternalStore(
    subscribe,
    () => waiting.has(key),
    () => false,
  )
