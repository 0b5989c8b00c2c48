// In plain AG-UI, an error before any output refuses the answers, and they can be given again with no warning.
// Some backends act on an answer before they stream anything of it, so their errors do not show that much.
import type { Dialect, DialectContext, RawEvent } from '../dialect.ts'
import type { ResumeEntry, RunInput } from '../protocol/messages.ts'
import { verdictOf } from '../thread/answers.ts'
import { fieldsOf, interruptsOf, listOf, textOf } from './common.ts'

interface Failure {
  error: RawEvent
  /** The run has started a step. */
  hasSteps: boolean
  /** The run has started a tool call. */
  hasCalls: boolean
}

export interface Backend {
  /** Whether it raised this interrupt. The failures of other backends are left as they are. */
  raised(interrupt: unknown): boolean
  mayHaveActed(answer: ResumeEntry, failure: Failure): boolean
}

/** The steps of a graph or a flow are free to act on any answer, a no included. */
export const actsInSteps: Backend['mayHaveActed'] = ({ status }, { hasSteps }) =>
  hasSteps && status === 'resolved'

export const isNo = (answer: ResumeEntry): boolean => verdictOf(answer).approved === false

/** For a backend whose refusals of an answer have these codes. Any other error may follow the tool. */
export const actsUnlessRefused =
  (refusalCodes: RegExp): Backend['mayHaveActed'] =>
  (answer, { error }) =>
    !isNo(answer) && !refusalCodes.test(textOf(error.code) ?? '')

const isOutput = ({ type, delta }: RawEvent): boolean =>
  type === 'TOOL_CALL_RESULT' ||
  ((type === 'TEXT_MESSAGE_CONTENT' || type === 'TEXT_MESSAGE_CHUNK') && Boolean(delta))

const nothingSeen = () => ({
  hasSteps: false,
  hasCalls: false,
  hasOutput: false,
  resultCallIds: new Set<unknown>(),
})

/** The function that it returns must see each plain event of one stream. It gives such errors the code `outcome-unknown`. */
export function unknownOutcomeMarker(
  backend: Backend,
  context: DialectContext,
  input: RunInput | undefined,
): (event: RawEvent) => RawEvent {
  /** A history's pauses need not be in the thread yet. */
  const asked = new Map<unknown, unknown>()
  let answers = input?.resume ?? []
  let seen = nothingSeen()

  function interruptOf({ interruptId }: ResumeEntry): unknown {
    const { decisions, interrupts } = context.snapshot()
    return asked.get(interruptId) ?? [...decisions, ...interrupts].findLast(({ id }) => id === interruptId)
  }

  function isUnconfirmed(answer: ResumeEntry, error: RawEvent): boolean {
    const interrupt = interruptOf(answer)
    const { toolCallId } = fieldsOf(interrupt)
    const lacksResult = toolCallId !== undefined && !isNo(answer) && !seen.resultCallIds.has(toolCallId)
    // Output settles the cards. Once each approved call has its result too, an error keeps the backend's own code.
    if (seen.hasOutput && !lacksResult) return false
    return backend.raised(interrupt) && backend.mayHaveActed(answer, { ...seen, error })
  }

  return (event) => {
    if (event.type === 'RUN_FINISHED')
      for (const interrupt of interruptsOf(event)) asked.set(interrupt.id, interrupt)
    if (event.type === 'RUN_STARTED') {
      answers = listOf(fieldsOf(event.input).resume ?? input?.resume).map(
        fieldsOf,
      ) as unknown as ResumeEntry[]
      seen = nothingSeen()
    }
    if (answers.length === 0) return event
    seen.hasSteps ||= event.type === 'STEP_STARTED'
    seen.hasCalls ||= event.type === 'TOOL_CALL_START'
    seen.hasOutput ||= isOutput(event)
    if (event.type === 'TOOL_CALL_RESULT') seen.resultCallIds.add(event.toolCallId)
    const isUnknown = event.type === 'RUN_ERROR' && answers.some((answer) => isUnconfirmed(answer, event))
    return isUnknown ? { ...event, code: 'outcome-unknown' } : event
  }
}

/** A dialect's `read`, with those errors marked. */
export const markingUnknownOutcomes =
  (backend: Backend, read: NonNullable<Dialect['read']>): NonNullable<Dialect['read']> =>
  (context, input) => {
    const translate = read(context, input)
    const mark = unknownOutcomeMarker(backend, context, input)
    return (event) => translate(event).map(mark)
  }
