import type { ApprovalRule, ThreadServerOptions } from '@holdpoint/server'
import { people, personHeader, requester } from '../people.ts'

const hourMs = 3_600_000

function wireRule(amount: number): ApprovalRule {
  if (amount <= 100) return { answer: { status: 'resolved', payload: { approved: true } } }
  if (amount <= 10_000) return { canRemember: true }
  return { required: 2, expiresInMs: hourMs, onExpiry: 'reject' }
}

/** Managers read every thread, and only they approve a wire transfer. All else is up to the thread's owner. */
export const whoApproves: Pick<
  ThreadServerOptions,
  'authenticate' | 'authorize' | 'inboxOwners' | 'approvalRule'
> = {
  authenticate({ headers }) {
    const userId = headers.get(personHeader) ?? requester
    return people.has(userId) ? { userId } : null
  },
  authorize({ user: { userId }, thread, action, interrupt }) {
    const isManager = userId !== requester
    if (interrupt?.toolName === 'wire_transfer') return isManager
    return userId === thread.ownerId || (isManager && action === 'read')
  },
  inboxOwners: ({ userId }) => (userId === requester ? [userId] : 'everyone'),
  approvalRule: ({ interrupt: { toolName, input } }) =>
    toolName === 'wire_transfer' ? wireRule((input as { amount: number }).amount) : undefined,
}
