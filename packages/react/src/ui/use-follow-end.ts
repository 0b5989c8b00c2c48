import { useCallback, useRef, useState, type RefObject } from 'react'
import { useBrowserLayoutEffect } from '../layout-effect.ts'

/** This close to the end, in pixels, counts as being there. */
const SLACK = 24

export interface FollowEnd {
  following: boolean
  jumpToEnd: () => void
}

/** Keeps a scroller at its end as its first child grows, until the reader scrolls away. */
export function useFollowEnd(ref: RefObject<HTMLElement | null>): FollowEnd {
  const [following, setFollowing] = useState(true)
  // Written at once: content can grow again before React has rendered.
  const position = useRef({ following: true, top: 0 })

  const jumpToEnd = useCallback(() => {
    const scroller = ref.current
    if (!scroller) return
    scroller.scrollTop = scroller.scrollHeight
    position.current = { following: true, top: scroller.scrollTop }
    setFollowing(true)
  }, [ref])

  useBrowserLayoutEffect(() => {
    const scroller = ref.current
    if (!scroller?.firstElementChild || typeof ResizeObserver === 'undefined') return undefined
    const track = () => {
      const { scrollTop: top, scrollHeight, clientHeight } = scroller
      const atEnd = scrollHeight - clientHeight - top <= SLACK
      // Growth also moves the end away, but only the reader moves up.
      const stays = atEnd || (position.current.following && top >= position.current.top - 1)
      position.current = { following: stays, top }
      setFollowing(stays)
    }
    const observer = new ResizeObserver(() => (position.current.following ? jumpToEnd() : track()))
    // What the reader opens must stay under their eyes, not be pushed up by its own height.
    const letGo = ({ target }: Event) => {
      const summary = target instanceof Element ? target.closest('details:not([open]) > summary') : null
      if (summary) position.current.following = false
    }
    observer.observe(scroller)
    observer.observe(scroller.firstElementChild)
    scroller.addEventListener('scroll', track, { passive: true })
    scroller.addEventListener('click', letGo)
    jumpToEnd()
    return () => {
      observer.disconnect()
      scroller.removeEventListener('scroll', track)
      scroller.removeEventListener('click', letGo)
    }
  }, [ref, jumpToEnd])

  return { following, jumpToEnd }
}
