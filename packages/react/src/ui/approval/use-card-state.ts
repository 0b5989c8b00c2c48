import { ChatError, type Interrupt, type Result } from '@holdpoint/client'
import { isRefusal, isSettled, type CardMode } from '@holdpoint/client/internal'
import { useEffect, useRef, useState, type RefObject } from 'react'
import { useBrowserLayoutEffect } from '../../layout-effect.ts'
import { useCardDrafts, useDraftValue } from '../../use-card-drafts.ts'
import { focusAfterAnswer, focusedIn, isFocusLost, useFocusRescue } from '../focus.ts'
import { batchListeners } from './batch-press.ts'
import type { CardState } from './context.ts'
import { useIsFresh } from './use-is-fresh.ts'

/** A press belongs to the status in which it was made. */
interface Press {
  status: Interrupt['status']
  /** The failure that the card showed then. */
  failure?: Interrupt['error']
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
    const own = (underWay.current = { status, failure: interrupt.error })
    movesFocus.current = true
    setLast(own)
    root.current?.focus({ preventScroll: true })
    const result = await command()
    if (underWay.current !== own) return result
    underWay.current = undefined
    if (!result.ok) movesFocus.current = false
    if (!options?.keepsMode && (result.ok || !isRefusal(result.error))) drafts.set(key, 'mode')
    setLast({ ...own, result })
    return result
  }

  function setMode(mode: CardMode): void {
    root.current?.focus({ preventScroll: true })
    setLast((old) => (old?.result ? undefined : old))
    setModeChosenHere(true)
    drafts.setMode(interrupt, mode)
  }

  const isWaiting = Boolean(last && !last.result)
  const error = last?.result?.ok === false ? last.result.error : undefined
  // A card shows a failure itself if the press brought one. It cannot tell that another answer came first.
  const isUntold =
    error?.code === 'already-answered'
      ? !interrupt.overruled
      : error && last?.status === status && (isRefusal(error) || interrupt.error === last.failure)
  return {
    drafts,
    lastAnswer,
    mode: savedMode?.status === status ? savedMode : { name: 'choose' },
    modeChosenHere,
    setMode,
    refusal: isUntold ? error : undefined,
    isWaiting,
    isLocked: isWaiting && last?.status === status,
    isFresh: useIsFresh(interrupt),
    press,
  }
}
