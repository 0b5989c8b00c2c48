import type { Answer, Interrupt, Result, ToolCallPart } from '@holdpoint/client'
import type { InterruptHandle } from '@holdpoint/client/internal'
import { createContext, useContext, type Context } from 'react'

/** Which controls the card shows. `respond` is the schema's own form, for a yes or no that needs more. */
export type Mode =
  | { name: 'choose' | 'rechoose' | 'reject' | 'edit' }
  | { name: 'respond'; initialValue: unknown }

export interface Card {
  interrupt: Interrupt
  /** Absent if the card cannot be answered here. */
  handle: InterruptHandle | undefined
  call: ToolCallPart | undefined
  /** The latest answer, even if it was undone, so that a form opens as it was left. */
  lastAnswer: Answer | undefined
  titleId: string
  mode: Mode
  setMode: (mode: Mode) => void
  /** Why the last command was refused, where the card's status does not say. */
  refusal: string | undefined
  /** Follows a command: keeps the focus from being lost with the button, and shows the wait and a refusal. */
  follow: (command: Promise<Result>) => Promise<Result>
}

export const CardContext: Context<Card | undefined> = createContext<Card | undefined>(undefined)

export function useCard(part: string): Card {
  const card = useContext(CardContext)
  if (!card) throw new Error(`<${part}> must be inside an <ApprovalCard>.`)
  return card
}
