// Dialects see events before they are checked, so each reader here takes anything.
import { requireExactNumbers } from '../dialect-answers.ts'
import type { DialectContext, RawEvent } from '../dialect.ts'
import { defined, isObject } from '../json/values.ts'
import type { InterruptNote, ResultNote } from '../protocol/extensions.ts'
import type { AgUiInterrupt, JsonSchema, ResumeEntry, RunInput } from '../protocol/messages.ts'
import type { Interrupt } from '../snapshot.ts'
import { verdictOf } from '../thread/answers.ts'

export type Fields = Record<string, unknown>

export const fieldsOf = (value: unknown): Fields => (isObject(value) ? value : {})
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
export const textOf = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined)

/** What a backend, or we, keep under `name` in the metadata of an event, a message or an interrupt. */
export const metadataOf = (carrier: unknown, name: string): Fields =>
  fieldsOf(fieldsOf(fieldsOf(carrier).metadata)[name])

/** A copy with more fields under `name` in its metadata. */
export function withMetadata<Carrier extends object>(carrier: Carrier, name: string, more: object): Carrier {
  const metadata = fieldsOf(fieldsOf(carrier).metadata)
  return { ...carrier, metadata: { ...metadata, [name]: defined({ ...fieldsOf(metadata[name]), ...more }) } }
}

export const withNote = <Carrier extends object>(
  carrier: Carrier,
  note: InterruptNote | ResultNote,
): Carrier => withMetadata(carrier, 'holdpoint', note)

/** Whether a dialect has been here already, as it has in an export or in the thread server's log. */
export const hasNote = (carrier: unknown): boolean => isObject(fieldsOf(fieldsOf(carrier).metadata).holdpoint)

/** The interrupts of a `RUN_FINISHED`. One that is not even an object is left for the checker to report. */
export function interruptsOf(event: RawEvent): AgUiInterrupt[] {
  const interrupts = listOf(fieldsOf(event.outcome).interrupts)
  return interrupts.every(isObject) ? (interrupts as unknown as AgUiInterrupt[]) : []
}

export const pausedOn = (event: RawEvent, interrupts: AgUiInterrupt[]): RawEvent => ({
  ...event,
  outcome: { type: 'interrupt', interrupts },
})

/** Each entry of a request's resume with the occurrence that it answers: the latest that has its id. */
export function answersOf(
  input: RunInput,
  context: DialectContext,
): { entry: ResumeEntry; interrupt: Interrupt | undefined }[] {
  if (!input.resume?.length) return []
  const { decisions, interrupts } = context.snapshot()
  return input.resume.map((entry) => {
    const named = ({ id }: Interrupt): boolean => id === entry.interruptId
    return { entry, interrupt: interrupts.findLast(named) ?? decisions.findLast(named) }
  })
}

/** Only an explicit yes is a yes. */
export const isApproval = (entry: ResumeEntry): boolean => verdictOf(entry).approved === true

/** For a backend that gets the arguments as JavaScript numbers. An edit is checked when it is given. */
export function refuseRounding(entry: ResumeEntry, card: Interrupt | undefined): void {
  if (card && isApproval(entry) && verdictOf(entry).editedArgs === undefined) requireExactNumbers(card)
}

/** The schema of a yes or a no with its reason, and with whatever else the backend takes. */
export const approvalSchema = (more?: Record<string, JsonSchema>): JsonSchema => ({
  type: 'object',
  properties: { approved: { type: 'boolean' }, reason: { type: 'string' }, ...more },
  required: ['approved'],
  additionalProperties: false,
})

/** A copy of a `RUN_FINISHED` in which `describe` has seen each interrupt that no dialect has read yet. */
export function withCards(event: RawEvent, describe: (interrupt: AgUiInterrupt) => AgUiInterrupt): RawEvent {
  const interrupts = event.type === 'RUN_FINISHED' ? interruptsOf(event) : []
  if (interrupts.length === 0) return event
  return pausedOn(
    event,
    interrupts.map((interrupt) => (hasNote(interrupt) ? interrupt : describe(interrupt))),
  )
}

/** The reason that goes with a rejection. */
export const reasonOf = ({ payload }: ResumeEntry): string | undefined => textOf(fieldsOf(payload).reason)
