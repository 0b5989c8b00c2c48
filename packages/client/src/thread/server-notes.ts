// What the thread server says of an interrupt, beyond the agent's question.
import type { Interrupt } from '../snapshot.ts'
import type { Occurrence } from './records.ts'

/** The question with the server's fields. While it is open, `input` is what an approval would run. */
export function withServerNotes({ question, notes, settled }: Occurrence): Occurrence['question'] {
  if (!notes) return question
  const card = notes.approval?.card
  const edit = card?.edits?.at(-1)
  if (settled) return { ...question, ...card }
  const edited = edit && {
    input: edit.input,
    inputText: edit.inputText,
    proposedInput: question.input,
    proposedInputText: question.inputText,
  }
  return { ...question, ...card, ...notes.access?.card, ...edited }
}

/**
 * The server has answered for the person, who is shown no card unless that answer fails. This device's own
 * "Always allow" names nobody, and stays in view as a policy's answer does, since it may need `submit()`.
 */
export const isAnsweredByServer = ({ status, answer }: Interrupt): boolean =>
  status !== 'failed' && (answer?.via === 'rule' || (answer?.via === 'remembered' && 'by' in answer))
