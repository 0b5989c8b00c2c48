// From what a person chose to what the agent expects, and back.
import { ChatError, type SchemaIssue } from '../errors.ts'
import { withDigits } from '../json/digits.ts'
import { MAX_ISSUES, validate } from '../json/schema.ts'
import { defined, isObject } from '../json/values.ts'
import { noteOf, type InterruptNote } from '../protocol/extensions.ts'
import type { Answer, Interrupt, ToolCallPart } from '../snapshot.ts'
import { listsProperty } from './question.ts'

export type Verdict = Omit<NonNullable<ToolCallPart['approval']>, 'key'>

type Question = Pick<Interrupt, 'kind' | 'canEdit' | 'responseSchema'>

function takesBoolean({ kind, responseSchema: schema }: Question): boolean {
  if (!schema) return kind === 'confirmation'
  return !listsProperty(schema, 'approved') && !validate(schema, true).length
}

export const approval = (question: Question, editedArgs?: unknown): Answer => ({
  status: 'resolved',
  payload:
    takesBoolean(question) && editedArgs === undefined ? true : defined({ approved: true, editedArgs }),
})

/** The reason is always recorded, but goes out only where the schema has room for it. `fields` are what else the schema wants. */
export function denial(question: Question, reason?: string, fields?: unknown): Answer {
  const schema = question.responseSchema ?? true
  const no = { ...(fields as object), approved: false }
  const nested = listsProperty(schema, 'payload') ? [{ ...no, payload: { reason } }] : []
  const withReason = reason ? [{ ...no, reason }, ...nested] : []
  const payload = takesBoolean(question)
    ? false
    : (withReason.find((candidate) => !validate(schema, candidate).length) ?? no)
  return defined({ status: 'resolved', payload, reason: reason || undefined })
}

/** Whether `approve` and `reject` mean anything to this question. */
export const takesVerdict = (question: Question): boolean =>
  question.kind !== 'input' ||
  !question.responseSchema ||
  listsProperty(question.responseSchema, 'approved') ||
  takesBoolean(question)

/** For an interrupt with no schema. An agent that only tests for truth would take `approved: 'no'` for a yes. */
const impliedSchemas = {
  approval: { properties: { approved: { type: 'boolean' } } },
  confirmation: { type: 'boolean' },
  input: true,
}

type Proposal = Partial<Pick<Interrupt, 'input' | 'inputText' | 'source' | 'metadata'>>

export const tooManyDigits = 'has too many digits to be passed on unchanged'

/** The numbers of an answer that would go out with other digits than the agent wrote. */
function roundedNumbers(interrupt: Question & Proposal, answer: Answer, keepsDigits: boolean): SchemaIssue[] {
  const { approved, editedArgs } = verdictOf(answer)
  // A browser tool is given JavaScript numbers, edited or not.
  const inBrowser = interrupt.source === 'local'
  const issues: SchemaIssue[] = []
  withDigits(editedArgs ?? (approved && inBrowser && interrupt.input), interrupt, (path, known) => {
    if (!known || inBrowser || !(keepsDigits || noteOf<InterruptNote>(interrupt).keepsDigits))
      issues.push({ path: ['editedArgs', ...path], message: tooManyDigits })
  })
  // A long number in a schema's `default` or `enum` lost its digits on arrival.
  if (editedArgs === undefined)
    withDigits(answer.payload, { input: interrupt.responseSchema }, (path) =>
      issues.push({ path, message: tooManyDigits }),
    )
  return issues
}

/** Why an interrupt cannot take this answer, if it cannot. `keepsDigits` is the transport's. */
export function checkAnswer(
  interrupt: Question & Proposal & Pick<Interrupt, 'status'>,
  { status, payload }: Pick<Answer, 'status' | 'payload'>,
  keepsDigits = false,
): ChatError | undefined {
  if (status === 'cancelled') return undefined
  if (interrupt.status === 'expired')
    return new ChatError('expired', 'This request has expired. Cancel it to go on.')
  const fallback = impliedSchemas[interrupt.kind]
  const issues =
    status !== 'resolved' || payload === undefined || payload === null
      ? [{ path: [], message: 'needs a value' }]
      : !interrupt.canEdit && interrupt.kind === 'approval' && isObject(payload) && 'editedArgs' in payload
        ? [{ path: ['editedArgs'], message: 'is not allowed, as this agent takes no edits' }]
        : [
            ...validate(interrupt.responseSchema ?? fallback, payload),
            ...roundedNumbers(interrupt, { status, payload }, keepsDigits),
          ].slice(0, MAX_ISSUES)
  return issues.length ? invalidAnswer(issues) : undefined
}

export function invalidAnswer(issues: SchemaIssue[]): ChatError {
  const faults = issues.map(({ path, message }) => `${path.join('.') || 'it'} ${message}`)
  return new ChatError('invalid-answer', `The answer was not sent: ${faults.join('; ')}.`, { issues })
}

/** What an answer says of a tool call. Anything but a plain yes or no gives no verdict. */
export function verdictOf(answer?: Pick<Answer, 'status' | 'payload' | 'reason'>): Verdict {
  if (!answer) return {}
  const { approved, editedArgs } = isObject(answer.payload) ? answer.payload : { approved: answer.payload }
  return defined({
    approved: answer.status === 'cancelled' ? false : typeof approved === 'boolean' ? approved : undefined,
    reason: answer.reason,
    editedArgs: approved === true ? (editedArgs ?? undefined) : undefined,
  })
}

export type Decision =
  | 'approved'
  | 'edited'
  | 'rejected'
  | 'confirmed'
  | 'declined'
  | 'answered'
  | 'cancelled'
  | 'superseded'

/** What an interrupt's answer amounts to. One that says neither yes nor no is never shown as a yes. */
export function decisionOf({ kind, answer }: Pick<Interrupt, 'kind' | 'answer'>): Decision {
  if (!answer) return 'superseded'
  if (answer.status === 'cancelled') return 'cancelled'
  const { approved, editedArgs } = verdictOf(answer)
  if (kind === 'input' || approved === undefined) return 'answered'
  if (kind === 'confirmation') return approved ? 'confirmed' : 'declined'
  if (!approved) return 'rejected'
  return editedArgs === undefined ? 'approved' : 'edited'
}
