// An edit arrives as JavaScript numbers. The server has the agent's own text, so it can put the digits back.
import type { AgUiEvent, DialectContext, Interrupt } from '@holdpoint/client'
import { needsDigits, withDigits, withNote, writeJson } from '@holdpoint/client/internal'

/** The `inputText` of a card once it has been edited to these arguments. */
export function editedInputText(card: Interrupt, editedArgs: unknown): string | undefined {
  const text = (card.proposedInputText ?? card.inputText) && writeJson(withDigits(editedArgs, card))
  return text && needsDigits(text) ? text : undefined
}

/** Marks the interrupts whose call has digits to keep. Without the mark, an edit that could round one is refused. */
export function promisingDigits(event: AgUiEvent, thread: DialectContext): AgUiEvent {
  if (event.type !== 'RUN_FINISHED' || event.outcome?.type !== 'interrupt') return event
  const calls = thread
    .messages()
    .flatMap((message) => (message.role === 'assistant' && message.toolCalls) || [])
  const interrupts = event.outcome.interrupts.map((interrupt) => {
    const args = calls.findLast(({ id }) => id === interrupt.toolCallId)?.function.arguments
    return args && needsDigits(args) ? withNote(interrupt, { keepsDigits: true }) : interrupt
  })
  return { ...event, outcome: { ...event.outcome, interrupts } }
}
