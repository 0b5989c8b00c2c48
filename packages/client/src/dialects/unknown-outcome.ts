// In plain AG-UI, an error before any output refuses the answers, and they can be given again with no warning.
// Some backends act on an answer before they stream anything of it, so their errors do not show that much.
import type { DialectContext, RawEvent } from '../dialect.ts'
import type { ResumeEntry, RunInput } from '../protocol/messages.ts'
import { verdictOf } from '../thread/answers.ts'
import { fieldsOf, interruptsOf, listOf } from './common.ts'

export interface Backend {
  /** Whether it raised this interrupt. The failures of other backends are left as they are. */
  raised(interrupt: unknown): boolean
  mayHaveActed(answer: ResumeEntry, failure: { error: RawEvent; hasSteps: boolean }): boolean
}

/** The steps of a graph or a flow are free to act on any answer, a no included. */
export const actsInSteps: Backend['mayHaveActed'] = ({ status }, { hasSteps }) =>
  hasSteps && status === 'resolved'

export const isNo = (answer: ResumeEntry): boolean => verdictOf(answer).approved === false

/** Output settles the cards, so a later error can keep the backend's own code. */
const isOutput = ({ type, delta }: RawEvent): boolean =>
  type === 'TOOL_CALL_RESULT' ||
  ((type === 'TEXT_MESSAGE_CONTENT' || type === 'TEXT_MESSAGE_CHUNK') && Boolean(delta))

/** The function that it returns must see each plain event of one stream. It gives such errors the code `outcome-unknown`. */
export function unknownOutcomeMarker(
  backend: Backend,
  context: DialectContext,
  input: RunInput | undefined,
): (event: RawEvent) => RawEvent {
  /** A history's pauses need not be in the thread yet. */
  const asked = new Map<unknown, unknown>()
  let answers = input?.resume ?? []
  let hasSteps = false
  const interruptOf = ({ interruptId }: ResumeEntry): unknown =>
    asked.get(interruptId) ?? context.snapshot().interrupts.findLast(({ id }) => id === interruptId)

  return (event) => {
    if (event.type === 'RUN_FINISHED')
      for (const interrupt of interruptsOf(event)) asked.set(interrupt.id, interrupt)
    if (event.type === 'RUN_STARTED') {
      answers = listOf(fieldsOf(event.input).resume ?? input?.resume).map(
        fieldsOf,
      ) as unknown as ResumeEntry[]
      hasSteps = false
    }
    if (answers.length === 0) return event
    if (event.type === 'STEP_STARTED') hasSteps = true
    else if (isOutput(event)) answers = []
    if (event.type !== 'RUN_ERROR') return event
    const isUnknown = answers.some(
      (answer) =>
        backend.raised(interruptOf(answer)) && backend.mayHaveActed(answer, { error: event, hasSteps }),
    )
    return isUnknown ? { ...event, code: 'outcome-unknown' } : event
  }
}
