import type { Interrupt, Result } from '@holdpoint/client'
import type { Decision } from '@holdpoint/client/internal'
import type { IconName } from '../icon.tsx'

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

/** A browser tool that a reload cut short. To approve it is to run it a second time. */
export const wasCutShort = ({ source, reason }: Interrupt): boolean =>
  source === 'local' && reason === 'tool_interrupted'

/** Whether a yes or a no was refused because the schema wants something with it, such as a ticket number. */
export const needsMoreFields = (result: Result): boolean =>
  !result.ok && Boolean(result.error.issues?.some(({ path }) => path[0] !== 'editedArgs'))
