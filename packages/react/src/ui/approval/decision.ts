import type { Interrupt, Result } from '@holdpoint/client'
import { memberOf, validate, verdictOf, type Decision } from '@holdpoint/client/internal'
import type { IconName } from '../icon.tsx'
import type { CardLabels } from '../labels/cards.ts'

export { decisionOf, isSettled } from '@holdpoint/client/internal'

export const decisionIcons: Record<Decision, IconName> = {
  approved: 'check',
  edited: 'check',
  confirmed: 'check',
  answered: 'check',
  rejected: 'close',
  declined: 'close',
  cancelled: 'dash',
  superseded: 'dash',
}

/** What it is about, in a few words. */
export const subjectOf = ({ toolName, message, reason }: Interrupt): string => toolName ?? message ?? reason

/** The agent's question where the subject is a tool, as several calls to one tool differ only in that. */
export const detailOf = ({ toolName, message }: Interrupt): string | undefined =>
  toolName === undefined ? undefined : message

/** Who or what decided, such as "by rule". Where it took several people, that is all of them. */
export function deciderOf(
  { answer, dismissed, required, votes = [] }: Interrupt,
  labels: CardLabels,
): string | undefined {
  const { by, via } = { ...dismissed, ...answer }
  // With no server, a policy signs as `policy`.
  if (by === 'policy') return labels.decidedBy(by)
  if (via) return labels.decidedVia[via](by && labels.person(by))
  const isComplete = votes.length === required && verdictOf(answer).approved !== false
  return (
    by && labels.decidedBy((isComplete ? votes : [{ by }]).map((one) => labels.person(one.by)).join(', '))
  )
}

/** A browser tool that a reload cut short. To approve it is to run it a second time. */
export const wasCutShort = ({ source, reason }: Interrupt): boolean =>
  source === 'local' && reason === 'tool_interrupted'

/** Whether a yes or a no was refused because the schema wants something with it, such as a ticket number. */
export const needsMoreFields = (result: Result): boolean =>
  !result.ok && Boolean(result.error.issues?.some(({ path }) => path[0] !== 'editedArgs'))

/** The start of a no that needs more fields. Its reason goes where the schema has room for it, or else beside it. */
export function partialDenial(
  { responseSchema }: Interrupt,
  reason?: string,
): { initialValue: unknown; reason?: string } {
  const no = { approved: false }
  // A reason that breaks the rules of its own field can be corrected there.
  if (memberOf(responseSchema?.properties, 'reason')) return { initialValue: { ...no, reason } }
  const faultsOf = (payload: unknown) => validate(responseSchema, payload).length
  const withReason = reason
    ? [
        { ...no, reason },
        { ...no, payload: { reason } },
      ]
    : []
  const initialValue = withReason.find((payload) => faultsOf(payload) <= faultsOf(no))
  return initialValue ? { initialValue } : { initialValue: no, reason }
}

/** A no that went through the schema's own form has its reason only in the payload. */
export function reasonOf({ answer }: Interrupt): unknown {
  const { approved, reason } = verdictOf(answer)
  if (reason || approved !== false) return reason
  return memberOf(answer?.payload, 'reason') ?? memberOf(memberOf(answer?.payload, 'payload'), 'reason')
}
