import { ChatError, type Interrupt, type Result } from '@holdpoint/client'
import { isRefusal, isSettled, shownArguments, writeJson, type CardMode } from '@holdpoint/client/internal'
import { useContext, useEffect, useMemo, useRef, useState, type RefObject } from 'react'
import { useBrowserLayoutEffect } from '../../layout-effect.ts'
import { useCardDrafts, useDraftValue } from '../../use-card-drafts.ts'
import { focusAfterAnswer, focusedIn, isFocusLost, useFocusRescue } from '../focus.ts'
import { batchListeners } from './batch-press.ts'
import { PlaceContext, type CardState } from './context.ts'

/** About how long a person needs to notice a change and hold back a click that they have begun. */
const FRESH_MS = 500

/** Whether what the card asks, or where it stands, is newer than a person could have taken in. */
function useIsFresh(interrupt: Interrupt): boolean {
  const place = useContext(PlaceContext)
  const shown = useMemo(
    () =>
      isSettled(interrupt)
        ? ''
        : writeJson([place, interrupt.status, interrupt.canAnswer, shownArguments(interrupt)]),
    [place, interrupt],
  )
  const [seen, setSeen] = useState('')
  useEffect(() => {
    if (!shown) return undefined
    const timer = setTimeout(() => setSeen(shown), FRESH_MS)
    return () => clearTimeout(timer)
  }, [shown])
  return shown !== seen
}

/** A press belongs to the status in which it was made. */
interface Press {
  status: Interrupt['status']
  result?: Result
}

export function useCardState(interrupt: Interrupt, root: RefObject<HTMLElement | null>): CardState {
  const { key, status } = interrupt
  const drafts = useCardDrafts(interrupt)
  const savedMode = useDraftValue(drafts, () => drafts.get(key, 'mode'))
  const hasDrafts = useDraftValue(drafts, () => drafts.has(key))
  const [modeChosenHere, setModeChosenHere] = useState(false)
  const [last, setLast] = useState<Press>()
  const [lastAnswer, setLastAnswer] = useState(interrupt.answer)
  if (interrupt.answer && interrupt.answer !== lastAnswer) setLastAnswer(interrupt.answer)
  // Two presses can come before a render, so the lock cannot be state alone.
  const underWay = useRef<Press>(undefined)
  const movesFocus = useRef(false)

  const settled = isSettled(interrupt)
  useEffect(() => {
    if (settled && hasDrafts) drafts.clear(key)
  }, [drafts, key, settled, hasDrafts])
  useEffect(() => {
    function follow(pressed: string, command: Promise<Result>): void {
      if (pressed !== key) return
      const own: Press = { status: 'pending' }
      setLast(own)
      void command.then((result) => setLast((old) => (old === own ? { ...own, result } : old)))
    }
    batchListeners.add(follow)
    return () => void batchListeners.delete(follow)
  }, [key])
  useFocusRescue(root)
  useBrowserLayoutEffect(() => {
    const card = root.current
    if (movesFocus.current && card && status !== 'pending' && (focusedIn(card) || isFocusLost()))
      focusAfterAnswer(card)
    movesFocus.current = false
  }, [status])

  async function press(command: () => Promise<Result>, options?: { keepsMode: boolean }): Promise<Result> {
    if (underWay.current?.status === status) {
      return { ok: false, error: new ChatError('already-answered', 'An answer is on its way already.') }
    }
    const own = (underWay.current = { status })
    movesFocus.current = true
    setLast(own)
    root.current?.focus({ preventScroll: true })
    const result = await command()
    if (underWay.current !== own) return result
    underWay.current = undefined
    if (!result.ok) movesFocus.current = false
    if (!options?.keepsMode && (result.ok || !isRefusal(result.error))) drafts.set(key, 'mode')
    setLast({ status, result })
    return result
  }

  function setMode(mode: CardMode): void {
    root.current?.focus({ preventScroll: true })
    setLast((old) => (old?.result ? undefined : old))
    setModeChosenHere(true)
    drafts.setMode(interrupt, mode)
  }

  const isWaiting = Boolean(last && !last.result)
  const error = last?.status === status && last.result?.ok === false ? last.result.error : undefined
  return {
    drafts,
    lastAnswer,
    mode: savedMode?.status === status ? savedMode : { name: 'choose' },
    modeChosenHere,
    setMode,
    // A card that has failed shows that failure itself.
    refusal: error && (isRefusal(error) || !interrupt.error) ? error : undefined,
    isWaiting,
    isLocked: isWaiting && last?.status === status,
    isFresh: useIsFresh(interrupt),
    press,
  }
}
