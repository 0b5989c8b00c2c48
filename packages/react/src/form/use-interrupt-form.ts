import type { Interrupt } from '@holdpoint/client'
import { formOf, type InterruptForm, type InterruptFormOptions } from '@holdpoint/client/internal'
import { useCardDrafts, useDraftValue } from '../use-card-drafts.ts'
import { useHandle } from '../use-interrupts.ts'

export type { InterruptForm }

/** A form for an interrupt's `responseSchema`, with no markup of its own. What is typed stays with the thread. */
export function useInterruptForm(interrupt: Interrupt, options: InterruptFormOptions = {}): InterruptForm {
  const drafts = useCardDrafts(interrupt)
  const { key } = interrupt
  const part = options.edit ? 'edit' : 'respond'
  const get = () => drafts.get(key, part)
  const state = useDraftValue(drafts, get)
  return formOf(
    interrupt,
    useHandle(interrupt),
    { state, get, set: (next, stored) => drafts.set(key, part, next, stored) },
    options,
  )
}
