import type { Answer, Interrupt, SchemaIssue } from '@holdpoint/client'
import { checkAnswer } from '@holdpoint/client/internal'
import { Refusal } from '../errors.ts'
import { type ReportDiagnostic, schemaIssues } from './schema-issues.ts'

export const invalidAnswer = (message: string, issues: SchemaIssue[] = []): Refusal =>
  new Refusal('invalid-answer', message, { details: { issues } })

const issuesInMessage = 5

/** Throws a `Refusal` unless the interrupt can take this answer now. */
export function requireValidAnswer(
  interrupt: Interrupt,
  answer: Pick<Answer, 'status' | 'payload'>,
  report?: ReportDiagnostic,
): void {
  const { responseSchema } = interrupt
  // The client's check has the rules that are Holdpoint's own. The agent's schema is left to the full validator.
  const error = checkAnswer({ ...interrupt, responseSchema: responseSchema && {} }, answer)
  if (error?.code === 'expired') throw new Refusal('expired', error.message)
  if (error) throw invalidAnswer(error.message, error.issues)
  if (!responseSchema || answer.status === 'cancelled') return
  const issues = schemaIssues(responseSchema, answer.payload, report)
  if (issues.length === 0) return
  const faults = issues
    .slice(0, issuesInMessage)
    .map(({ path, message }) => `${path.join('.') || 'it'} ${message}`)
  throw invalidAnswer(`The answer was not sent: ${faults.join('; ')}.`, issues)
}
