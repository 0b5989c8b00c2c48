import type { Interrupt } from '@holdpoint/client'
import { isSettled, shownArguments, writeJson } from '@holdpoint/client/internal'
import { useContext, useEffect, useMemo, useState } from 'react'
import { PlaceContext } from './context.ts'

/** About how long a person needs to notice a change and hold back a click that they have begun. */
const FRESH_MS = 500

const shownOf = (card: Interrupt) => [
  card.status,
  card.canAnswer,
  card.answer?.status,
  card.answer?.payload,
  shownArguments(card),
]

/** Whether what a button would send for these cards, or where it stands, is newer than a person could have taken in. */
export function useIsFresh(cards: Interrupt | Interrupt[]): boolean {
  const place = useContext(PlaceContext)
  const shown = useMemo(() => {
    const all = [cards].flat()
    return all.every(isSettled) ? '' : writeJson([place, all.map(shownOf)])
  }, [place, cards])
  const [seen, setSeen] = useState('')
  useEffect(() => {
    if (!shown) return undefined
    const timer = setTimeout(() => setSeen(shown), FRESH_MS)
    return () => clearTimeout(timer)
  }, [shown])
  return shown !== seen
}
