import { useCallback, useRef, useState, type RefObject } from 'react'
import { useBrowserLayoutEffect } from '../layout-effect.ts'

/** This close to the end, in pixels, counts as being there. */
const SLACK = 24
/** For this long after the reader acts, the list is left to them. A smooth scroll starts slowly. */
const HANDS_OFF_MS = 300
const UP_KEYS = new Set(['ArrowUp', 'PageUp', 'Home'])

/** Whether the reader may be about to leave the end: by scrolling, or by opening something to read. */
function leadsAway(event: Event, scroller: HTMLElement): boolean {
  const { target } = event
  if (event instanceof WheelEvent) return event.deltaY < 0
  if (event instanceof KeyboardEvent) return UP_KEYS.has(event.key)
  if (event.type === 'pointerdown') return target === scroller
  if (event.type === 'click')
    return target instanceof Element && !!target.closest('details:not([open]) > summary')
  if (event.type === 'focusin') {
    return (
      target instanceof Element && target.getBoundingClientRect().top < scroller.getBoundingClientRect().top
    )
  }
  return event.type === 'touchmove'
}

function follow(scroller: HTMLElement, content: Element, report: (following: boolean) => void) {
  let last = { following: true, top: 0, height: 0 }
  let handsOff: ReturnType<typeof setTimeout> | undefined

  function note(following: boolean): void {
    last = { following, top: scroller.scrollTop, height: scroller.scrollHeight }
    report(following)
  }

  function jump(): void {
    scroller.scrollTop = scroller.scrollHeight
    note(true)
  }

  function track(): void {
    const { scrollTop, scrollHeight, clientHeight } = scroller
    // Rows that change size move the list too, so a move is the reader's only if they acted, or none did.
    const left = scrollTop < last.top - 1 && (handsOff !== undefined || scrollHeight === last.height)
    note(scrollHeight - clientHeight - scrollTop <= SLACK || (last.following && !left))
  }

  function keepUp(): void {
    track()
    if (last.following && handsOff === undefined) jump()
  }

  function yieldTo(event: Event): void {
    if (!leadsAway(event, scroller)) return
    // What the reader opens must stay under their eyes, not be pushed up by its own height.
    if (event.type === 'click') last.following = false
    clearTimeout(handsOff)
    handsOff = setTimeout(() => {
      handsOff = undefined
      keepUp()
    }, HANDS_OFF_MS)
  }

  const listening = new AbortController()
  const options = { passive: true, signal: listening.signal }
  scroller.addEventListener('scroll', track, options)
  for (const type of ['wheel', 'keydown', 'pointerdown', 'touchmove', 'click', 'focusin']) {
    scroller.addEventListener(type, yieldTo, options)
  }
  const observer = new ResizeObserver(keepUp)
  observer.observe(scroller)
  observer.observe(content)
  jump()

  function stop(): void {
    clearTimeout(handsOff)
    listening.abort()
    observer.disconnect()
  }

  return { jump, leave: () => note(false), stop }
}

/** Keeps a scroller at its end as its first child grows, until the reader scrolls away. */
export function useFollowEnd(ref: RefObject<HTMLElement | null>): {
  following: boolean
  jumpToEnd: () => void
  /** Stops following, until the reader is at the end again. */
  leaveEnd: () => void
} {
  const [following, setFollowing] = useState(true)
  const follower = useRef<ReturnType<typeof follow>>(undefined)
  useBrowserLayoutEffect(() => {
    const scroller = ref.current
    if (!scroller?.firstElementChild || typeof ResizeObserver === 'undefined') return undefined
    follower.current = follow(scroller, scroller.firstElementChild, setFollowing)
    return follower.current.stop
  }, [ref])
  return {
    following,
    jumpToEnd: useCallback(() => follower.current?.jump(), []),
    leaveEnd: () => follower.current?.leave(),
  }
}
