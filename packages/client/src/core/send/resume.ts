// Decides whether a pause is fully answered, and makes its resume.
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

export const cancelled: Answer = { status: 'cancelled' }

/** The agent failed on a resume that cancelled this interrupt. The card is gone, but the agent may still wait. */
const wasCancelledInVain = ({ attempts, question }: Occurrence): boolean =>
  attempts.some((run) => run.ending === 'failed' && run.answers!.get(question.id)!.status === 'cancelled')

export const hasDismissal = ({ raised }: RunRecord): boolean =>
  raised.some(({ settled }) => settled?.dismissed)

/**
 * The answer to each interrupt of a pause, if all have one. An answer whose outcome is unknown counts only
 * when the person asks to send it `again`: it must never go out because a sibling was answered.
 */
export function answersTo(
  pause: RunRecord,
  again: boolean,
  now: number,
): [id: string, answer: Answer][] | undefined {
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
    const { status, answer, error } = standingOf(occurrence, now)
    const resendable = status === 'failed' && (again || error?.code !== 'outcome-unknown')
    if (status === 'expired') answers.push([question.id, { ...cancelled, at: question.expiresAt }])
    else if (answer && (status === 'staged' || resendable)) answers.push([question.id, answer])
    else return undefined
    open = true
  }
  return open ? answers : undefined
}

/** Whether a pause may go out with no command behind it. Neither a replay nor a dismissal sends anything. */
export const wasAnsweredHere = (pause: RunRecord, now: number): boolean =>
  pause.raised.some(
    (occurrence) => occurrence.staged?.own && standingOf(occurrence, now).status === 'staged',
  ) && !hasDismissal(pause)

export function resumeOf(parentRunId: string, answers: [id: string, answer: Answer][]): Resume {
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
    parentRunId,
    resume: Array.from(byId, ([interruptId, { status, payload }]) =>
      defined({ interruptId, status, payload }),
    ),
    answers: Array.from(byId, ([interruptId, { reason, by, at, via }]) =>
      defined({ interruptId, reason, by, at, via }),
    ),
  }
}
