import type { Interrupt } from '@holdpoint/client'
import { decisionOf, verdictOf, type Decision } from '@holdpoint/client/internal'
import type { IconName } from '../icon.tsx'

export const isSettled = ({ status }: Interrupt): boolean =>
  status === 'resolved' || status === 'cancelled' || status === 'superseded'

export const editedArgsOf = ({ kind, answer }: Interrupt): unknown =>
  kind === 'approval' ? verdictOf(answer).editedArgs : undefined

export { decisionOf }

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
