import type { Dialect, DialectContext, RawEvent } from '../dialect.ts'
import { ChatError } from '../errors.ts'
import type { AgUiInterrupt, ResumeEntry, RunInput } from '../protocol/messages.ts'
import type { Interrupt } from '../snapshot.ts'
import {
  answersOf,
  interruptsOf,
  isApproval,
  listOf,
  metadataOf,
  pausedOn,
  withCards,
  withNote,
} from './common.ts'
import { actsInSteps, type Backend, markingUnknownOutcomes } from './unknown-outcome.ts'

const YES = /^(yes|approved?|accept(ed)?|confirm(ed)?)$/i
const NO = /^(no|reject(ed)?|den(y|ied)|declined?|cancel(l?ed)?|abort(ed)?)$/i

/** For CrewAI flows behind `ag-ui-crewai`: methods with `@human_feedback`. */
export function crewAi(): Dialect {
  return { name: 'crewAi', read: markingUnknownOutcomes(backend, read), request }
}

const isFeedback = (interrupt: unknown): boolean => 'flowId' in metadataOf(interrupt, 'crewai')

const backend: Backend = { raised: isFeedback, mayHaveActed: actsInSteps }

/** The flow's own words for yes and no, where its outcomes have them. */
function outcomesOf(interrupt: unknown): { yes?: string; no?: string; isYesOrNo: boolean } {
  const outcomes = listOf(metadataOf(interrupt, 'crewai').emit).map(String)
  const [yes, no] = [YES, NO].map((words) => outcomes.find((outcome) => words.test(outcome)))
  return { yes, no, isYesOrNo: outcomes.length === 2 && yes !== undefined && no !== undefined }
}

function read(): (event: RawEvent) => RawEvent[] {
  const announced: AgUiInterrupt[] = []
  let pausedRunId: unknown

  return (event) => {
    if (event.type === 'CUSTOM' && event.name === 'on_interrupt' && isFeedback(event.value)) {
      announced.push(event.value as AgUiInterrupt)
      return []
    }
    // Any later run resumes the flow or starts it again, and in a history nothing else ends the pause.
    if (event.type === 'RUN_STARTED' && pausedRunId !== undefined && !event.input)
      return [{ parentRunId: pausedRunId, ...event }]
    if (event.type !== 'RUN_FINISHED') return [event]

    const asked = announced.splice(0)
    const finish = asked.length > 0 && !event.outcome ? pausedOn(event, asked) : event
    pausedRunId = interruptsOf(finish).some(isFeedback) ? event.runId : undefined
    return [withCards(finish, describe)]
  }
}

function describe(interrupt: AgUiInterrupt): AgUiInterrupt {
  if (!isFeedback(interrupt)) return interrupt
  const input = metadataOf(interrupt, 'crewai').output
  return outcomesOf(interrupt).isYesOrNo
    ? withNote({ ...interrupt, responseSchema: { type: 'boolean' } }, { input, kind: 'confirmation' })
    : withNote({ responseSchema: { type: 'string' }, ...interrupt }, { input })
}

function request(input: RunInput, context: DialectContext): RunInput {
  const answers = answersOf(input, context)
  if (!answers.some(({ interrupt }) => isFeedback(interrupt))) return input
  const resume = answers.map(({ entry, interrupt }): ResumeEntry => ({
    interruptId: entry.interruptId,
    status: 'resolved',
    payload: feedbackOf(entry, interrupt),
  }))
  return { ...input, resume }
}

/** CrewAI gives any answer to whatever the flow waits for now, and takes a cancellation for its default outcome. */
function feedbackOf(entry: ResumeEntry, card?: Interrupt): unknown {
  const { yes, no, isYesOrNo } = outcomesOf(card)
  if (entry.status === 'cancelled') {
    if (no !== undefined) return no
    throw new ChatError(
      'invalid-answer',
      'CrewAI would take a cancellation for its default outcome and go on. Answer this card, or dismiss it.',
    )
  }
  if (card?.unconfirmed?.length || card?.error?.code === 'outcome-unknown') {
    throw new ChatError(
      'outcome-unknown',
      'The flow may have taken the earlier answer, and would give this one to its next question. Dismiss ' +
        'this card and send a message.',
    )
  }
  if (!isYesOrNo) return entry.payload
  return isApproval(entry) ? yes : no
}
