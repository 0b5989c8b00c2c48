import { ChatError } from '../../errors.ts'
import { defined, jsonEqual } from '../../json/values.ts'
import type { RunNote } from '../../protocol/extensions.ts'
import type { ResumeEntry } from '../../protocol/messages.ts'
import type { Answer } from '../../snapshot.ts'
import { standingOf } from '../../thread/evidence.ts'
import type { Occurrence, RunRecord } from '../../thread/records.ts'

export interface Resume {
  parentRunId: string
  resume: ResumeEntry[]
  answers: NonNullable<RunNote['answers']>
}

const cancelled: Answer = { status: 'cancelled' }

/** The agent refused a resume that cancelled it, which settled it here alone. */
const wasCancelledInVain = ({ attempts, question }: Occurrence): boolean =>
  attempts.some((run) => run.ending === 'failed' && run.answers!.get(question.id)!.status === 'cancelled')

export const hasDismissal = ({ raised }: RunRecord): boolean =>
  raised.some(({ settled }) => settled?.dismissed)

/**
 * The answer to each interrupt of a pause, if all have one. An answer whose outcome is unknown counts only
 * when the person asks to send it `again`: it must never go out because a sibling was answered.
 */
export function answersTo(pause: RunRecord, again: boolean): [id: string, answer: Answer][] | undefined {
  const answers: [string, Answer][] = []
  let open = false
  for (const occurrence of pause.raised) {
    const { question, settled } = occurrence
    if (settled) {
      // A resume must cover the whole pause, also the part that is over here but not for the agent.
      if (settled.dismissed ? question.source === 'agent' : wasCancelledInVain(occurrence))
        answers.push([question.id, cancelled])
      continue
    }
    const { status, answer, error } = standingOf(occurrence, Date.now())
    const resendable = status === 'failed' && (again || error?.code !== 'outcome-unknown')
    const chosen = status === 'expired' ? cancelled : status === 'staged' || resendable ? answer : undefined
    if (!chosen) return undefined
    answers.push([question.id, chosen])
    open = true
  }
  return open ? answers : undefined
}

/** Whether a pause may go out with no command behind it. Neither a replay nor a dismissal sends anything. */
export const wasAnsweredHere = (pause: RunRecord): boolean =>
  pause.raised.some(
    (occurrence) => occurrence.staged?.own && standingOf(occurrence, Date.now()).status === 'staged',
  ) && !hasDismissal(pause)

export function resumeOf(pause: RunRecord, answers: [id: string, answer: Answer][]): Resume {
  const byId = new Map(answers)
  for (const [id, { status, payload }] of answers) {
    const kept = byId.get(id)!
    if (status === kept.status && jsonEqual(payload, kept.payload)) continue
    throw new ChatError(
      'invalid-answer',
      `The agent gave several requests the id "${id}", so they need the same answer.`,
    )
  }
  return {
    parentRunId: pause.id,
    resume: Array.from(byId, ([interruptId, { status, payload }]) =>
      defined({ interruptId, status, payload }),
    ),
    answers: Array.from(byId, ([interruptId, { reason, by, at }]) =>
      defined({ interruptId, reason, by, at }),
    ),
  }
}
