import { useSyncExternalStore } from 'react'
import { useBrowserLayoutEffect } from '../../layout-effect.ts'

// A card that is being edited or rejected no longer shows a plain yes, so "Approve all", which is on
// another card, must pass it over. A key is listed once for each card that has it in hand.
const NONE: readonly string[] = []
let inHand = NONE
const listeners = new Set<() => void>()

function set(keys: readonly string[]): void {
  inHand = keys
  for (const listener of listeners) listener()
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

export const useKeysInHand = (): readonly string[] =>
  useSyncExternalStore(
    subscribe,
    () => inHand,
    () => NONE,
  )

export function useInHand(key: string, active: boolean): void {
  useBrowserLayoutEffect(() => {
    if (!active) return undefined
    set([...inHand, key])
    return () => set(inHand.toSpliced(inHand.indexOf(key), 1))
  }, [key, active])
}
