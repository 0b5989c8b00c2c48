// A switch of branch replaces the version picker that was pressed. The new one must stand where that one
// stood, and have the focus.
import type { RefObject } from 'react'
import { useBrowserLayoutEffect } from '../../layout-effect.ts'
import { focusedIn } from '../focus.ts'

interface Place {
  /** The message at which the branches part, and its position in the thread. */
  id: string
  index: number
  /** Of the picker, on the screen. */
  top: number
}

const pressedIn = new WeakMap<Element, Place>()

/** Call it just before the switch. */
export function notePlace(picker: HTMLElement, fork: Omit<Place, 'top'>): void {
  const scroller = picker.closest<HTMLElement>('.hp-scroller')
  if (!scroller) return
  pressedIn.set(scroller, { ...fork, top: picker.getBoundingClientRect().top })
  scroller.focus({ preventScroll: true })
}

interface Props {
  scroller: RefObject<HTMLElement | null>
  ids: string[]
  leaveEnd: () => void
  /** Scrolls to a row that is virtual, and says whether it was. */
  revealVirtual: (index: number) => boolean
}

/** A virtual row is drawn, and can take the focus, some frames after the scroll to it. */
const MOST_FRAMES = 30

export function PlaceKeeper({ scroller, ids, leaveEnd, revealVirtual }: Props): null {
  useBrowserLayoutEffect(() => {
    const list = scroller.current
    const place = list && pressedIn.get(list)
    if (!place || ids[place.index] === place.id) return
    pressedIn.delete(list)
    const { index, top } = place
    const findPicker = () =>
      [...list.querySelectorAll<HTMLElement>('[data-fork]')].find(
        ({ dataset }) => dataset.fork === ids[index],
      )
    leaveEnd()
    const moved = (findPicker()?.getBoundingClientRect().top ?? top) - top
    if (!revealVirtual(index) && moved !== 0) list.scrollBy(0, moved)
    function focusPicker(framesLeft: number): void {
      if (!focusedIn(list)) return
      const picker = findPicker()
      picker?.focus({ preventScroll: true })
      if (!focusedIn(picker) && framesLeft > 0) requestAnimationFrame(() => focusPicker(framesLeft - 1))
    }
    focusPicker(MOST_FRAMES)
  })
  return null
}
