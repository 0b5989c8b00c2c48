import type { Answer, ChatError, Interrupt, Result, ToolCallPart } from '@holdpoint/client'
import type { CardDrafts, CardMode, InterruptHandle } from '@holdpoint/client/internal'
import { createContext, useContext, type Context } from 'react'

export interface CardState {
  drafts: CardDrafts
  /** The latest answer, even if it was undone, so that a form opens as it was left. */
  lastAnswer: Answer | undefined
  mode: CardMode
  /** False for a mode that came back from a draft, which must not take the focus. */
  modeChosenHere: boolean
  setMode: (mode: CardMode) => void
  /** Why the last command was refused, where the card's status does not say. */
  refusal: ChatError | undefined
  /** A command has not resolved. An answer is shown before it is stored, and until then a reload loses it. */
  isWaiting: boolean
  /** A command has been given and the card does not show it yet, so it takes no other. */
  isLocked: boolean
  /** The card has only just appeared, changed or moved, so a click on it was aimed at something else. */
  isFresh: boolean
  /** Runs a command: keeps the focus from being lost with the button, and shows the wait and a refusal. */
  press: (command: () => Promise<Result>, options?: { keepsMode: boolean }) => Promise<Result>
}

export interface Card extends CardState {
  interrupt: Interrupt
  /** Absent if the card cannot be answered here. */
  handle: InterruptHandle | undefined
  call: ToolCallPart | undefined
  titleId: string
}

export const CardContext: Context<Card | undefined> = createContext<Card | undefined>(undefined)

/** A list sets this to a value that changes whenever it has moved the card. */
export const PlaceContext: Context<number> = createContext(0)

export function useCard(part: string): Card {
  const card = useContext(CardContext)
  if (!card) throw new Error(`<${part}> must be inside an <ApprovalCard>.`)
  return card
}
