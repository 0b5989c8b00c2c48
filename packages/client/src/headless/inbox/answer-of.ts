import { ChatError, type Answer, type Interrupt } from '../../index.ts'
import { approval, checkAnswer, denial, takesVerdict, verdictOf } from '../../thread/answers.ts'
import type { Command } from '../handles.ts'

function chosenBy(interrupt: Interrupt, command: Command): Answer | undefined {
  if (command.name === 'approve') return approval(interrupt, command.editedArgs)
  if (command.name === 'reject') return denial(interrupt, command.reason, command.fields)
  if (command.name === 'respond') return { status: 'resolved', payload: command.value }
  if (command.name === 'cancel') return { status: 'cancelled' }
  return command.name === 'submit' ? interrupt.answer : undefined
}

/** The answer that a command gives, as it will be on record. One that is not JSON has no payload. */
export function answerOf(interrupt: Interrupt, command: Command): Answer | undefined {
  const answer = chosenBy(interrupt, command)
  try {
    return answer && (JSON.parse(JSON.stringify(answer)) as Answer)
  } catch {
    return { status: 'resolved' }
  }
}

/** The command that gives a press's answer again, to a client that never got it. */
export function commandOf(answer: Answer, remember?: boolean): Command {
  const { status, payload, reason } = answer
  if (status === 'cancelled') return { name: 'cancel' }
  if (remember) return { name: 'approve', editedArgs: verdictOf(answer).editedArgs, remember }
  return reason ? { name: 'reject', reason, fields: payload } : { name: 'respond', value: payload }
}

/** Why a client would refuse this command, for an answer that goes to the server without one. */
export function refusalOf(
  interrupt: Interrupt,
  { name }: Command,
  answer: Answer | undefined,
): ChatError | undefined {
  if (name === 'dismiss') return undefined
  if (!answer) return new ChatError('invalid-command', 'This request has no unsent answer.')
  if ((name === 'approve' || name === 'reject') && !takesVerdict(interrupt)) {
    return new ChatError('invalid-answer', 'This request asks for a value. Use respond() or cancel().')
  }
  return checkAnswer(interrupt, answer)
}
