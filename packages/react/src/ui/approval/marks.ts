import { useSyncExternalStore } from 'react'

/** Interrupt keys that one card marks and another reads. A key is listed once for each time it is marked. */
interface Marks {
  /** Returns what takes this one mark off again. */
  mark: (key: string) => () => void
  subscribe: (listener: () => void) => () => void
  keys: () => readonly string[]
}

const NONE: readonly string[] = []

function createMarks(): Marks {
  let keys = NONE
  const listeners = new Set<() => void>()

  function set(next: readonly string[]): void {
    keys = next
    for (const listener of listeners) listener()
  }

  return {
    mark(key) {
      set([...keys, key])
      return () => set(keys.toSpliced(keys.indexOf(key), 1))
    },
    subscribe(listener) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
    keys: () => keys,
  }
}

/** Being edited or rejected. Such a card no longer shows a plain yes, so "Approve all" must pass it over. */
export const inHand: Marks = createMarks()

/** Its command has not resolved. An answer is shown before it is stored, and until then a reload loses it. */
export const underway: Marks = createMarks()

export const useMarked = ({ subscribe, keys }: Marks): readonly string[] =>
  useSyncExternalStore(subscribe, keys, () => NONE)
