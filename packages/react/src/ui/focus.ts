// Focus only ever moves to a card, a field or a container. Never to a button, where a stray Enter would press it.
import { useEffect, useRef, type KeyboardEvent, type RefObject } from 'react'
import { useBrowserLayoutEffect } from '../layout-effect.ts'

const scopeOf = (element: Element): HTMLElement | null => element.closest('[data-focus-scope]')

/** Whether the focus is on `element` or inside it. In a shadow root, `document.activeElement` is only the host. */
export const focusedIn = (element: Element | null | undefined): boolean =>
  element?.contains((element.getRootNode() as Partial<DocumentOrShadowRoot>).activeElement ?? null) ?? false

/** Whether nothing has the focus, as after the focused element was removed. */
export const isFocusLost = (): boolean => document.activeElement === document.body

/** After an answer: the next card that needs one, else this card, which will say how it went. */
export function focusAfterAnswer(card: HTMLElement): void {
  const waiting = [...(scopeOf(card)?.querySelectorAll<HTMLElement>('.hp-card[data-status=pending]') ?? [])]
  const follows = (other: Element) => card.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING
  const next = waiting.find(follows) ?? waiting[0] ?? card
  next.focus()
}

/** If the element goes while it holds the focus, its list takes it, not the top of the page. */
export function useFocusRescue(ref: RefObject<HTMLElement | null>): void {
  useBrowserLayoutEffect(() => {
    const element = ref.current
    return () => {
      if (!element || !focusedIn(element)) return
      const scope = scopeOf(element)
      // Afterwards, because StrictMode runs this clean-up on elements that stay.
      queueMicrotask(() => {
        if (isFocusLost()) scope?.focus({ preventScroll: true })
      })
    }
  }, [ref])
}

/** For an editor that the person has just opened: puts the caret at the end of its first field. */
export function useFocusOnOpen<Root extends HTMLElement>(enabled = true): RefObject<Root | null> {
  const ref = useRef<Root>(null)
  useEffect(() => {
    if (!enabled) return
    const field = ref.current?.querySelector<HTMLElement>('input, select, textarea')
    field?.focus()
    if (field instanceof HTMLTextAreaElement) field.setSelectionRange(field.value.length, field.value.length)
  }, [enabled])
  return ref
}

/** The key belongs to an input method. Safari ends the composition first, and reports only code 229. */
export const isComposing = ({ nativeEvent }: KeyboardEvent): boolean =>
  nativeEvent.isComposing || nativeEvent.keyCode === 229

export const isSendKey = (event: KeyboardEvent): boolean =>
  event.key === 'Enter' && !event.shiftKey && !isComposing(event)

export const isEscape = (event: KeyboardEvent): boolean => event.key === 'Escape' && !isComposing(event)
