import { createContext, useCallback, useRef, type Context, type RefObject } from 'react'
import { useBrowserLayoutEffect } from '../layout-effect.ts'
import { useSource } from '../source.ts'
import { focusedIn } from './focus.ts'

type KeepPlace = (picker: HTMLElement) => void

export const KeepPlaceContext: Context<KeepPlace> = createContext<KeepPlace>(() => {})

interface List {
  scroller: RefObject<HTMLElement | null>
  ids: string[]
  leaveEnd: () => void
  /** Scrolls to a row that is virtual, and says whether it was. */
  revealVirtual: (index: number) => boolean
}

/** A virtual row is drawn, and can take the focus, some frames after the scroll to it. */
const MOST_FRAMES = 30

/**
 * A switch of branch replaces the version picker that was pressed. Give that picker to the returned function
 * first: the new one then stands where it stood, and has the focus.
 */
export function useKeptPlace({ scroller, ids, leaveEnd, revealVirtual }: List): KeepPlace {
  const { getSnapshot } = useSource('<MessageList>')
  const pressed = useRef<{ id?: string; index: number; top: number }>(undefined)

  useBrowserLayoutEffect(() => {
    const list = scroller.current
    if (!list || !pressed.current || ids[pressed.current.index] === pressed.current.id) return
    const { index, top } = pressed.current
    pressed.current = undefined
    const findPicker = () =>
      [...list.querySelectorAll<HTMLElement>('[data-fork]')].find(({ dataset }) => dataset.fork === ids[index])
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

  return useCallback(
    (picker) => {
      const id = picker.dataset.fork
      const index = getSnapshot().messages.findIndex((message) => message.id === id)
      pressed.current = { id, index, top: picker.getBoundingClientRect().top }
      scroller.current?.focus({ preventScroll: true })
    },
    [getSnapshot, scroller],
  )
}
