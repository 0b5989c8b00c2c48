import { useEffect } from 'react'

// A card that is being edited or rejected no longer shows a plain yes, so "Approve all", which is on
// another card, must pass it over. An entry is an object so that two cards for one key each have their own.
const inHand = new Set<{ key: string }>()

export const isInHand = (key: string): boolean => [...inHand].some((entry) => entry.key === key)

export function useInHand(key: string, active: boolean): void {
  useEffect(() => {
    if (!active) return undefined
    const entry = { key }
    inHand.add(entry)
    return () => void inHand.delete(entry)
  }, [key, active])
}
