import type { Interrupt } from '@holdpoint/client'
import { memberOf } from '../../form/draft.ts'
import type { IconName } from '../icon.tsx'
import type { Decision } from '../labels/cards.ts'

export const isSettled = ({ status }: Interrupt): boolean =>
  status === 'resolved' || status === 'cancelled' || status === 'superseded'

export const editedArgsOf = ({ kind, answer }: Interrupt): unknown =>
  kind === 'approval' ? memberOf(answer?.payload, 'editedArgs') : undefined

/** What the answer on record amounts to. One that says neither yes nor no is never shown as a yes. */
export function decisionOf(interrupt: Interrupt): Decision {
  const { answer, kind } = interrupt
  if (!answer) return 'superseded'
  if (answer.status === 'cancelled') return 'cancelled'
  const yes = typeof answer.payload === 'boolean' ? answer.payload : memberOf(answer.payload, 'approved')
  if (kind === 'input' || typeof yes !== 'boolean') return 'answered'
  if (kind === 'confirmation') return yes ? 'confirmed' : 'declined'
  if (!yes) return 'rejected'
  return editedArgsOf(interrupt) === undefined ? 'approved' : 'edited'
}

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
