import type { Interrupt } from '@holdpoint/client'
import type { User } from './agent.ts'
import { Refusal } from './errors.ts'
import type { Action, Authorize, OwnedThread, ThreadServerOptions } from './options.ts'

/** A known user, and what the app lets them do. */
export interface Caller {
  user: User
  may(action: Exclude<Action, 'answer'>, thread: OwnedThread): Promise<boolean>
  may(action: 'answer', thread: OwnedThread, interrupt: Interrupt): Promise<boolean>
  inboxOwners(): Promise<string[] | 'everyone'>
}

export const forbidden = (): Refusal =>
  new Refusal('forbidden', 'Your access to this thread does not include that action.')

export const ownerOnly: Authorize = ({ user, thread }) => user.userId === thread.ownerId

/** Calls one of the app's functions. If it throws, the caller gets 503, and is not sent to a login page. */
export async function consult<Result>(verb: string, check: () => Result): Promise<Awaited<Result>> {
  try {
    return await check()
  } catch (cause) {
    throw new Refusal('unavailable', `The server could not ${verb} the request.`, {
      reason: 'not-ready',
      undelivered: true,
      cause,
    })
  }
}

export function callerFor<U extends User>(user: U | null, options: ThreadServerOptions<U>): Caller {
  if (typeof user?.userId !== 'string' || !user.userId) throw new Refusal('unauthenticated', 'Sign in first.')
  const { authorize = ownerOnly } = options
  return {
    user,
    async may(action: Action, { id, ownerId }: OwnedThread, interrupt?: Interrupt) {
      // The app gets a copy, so that nothing it does can change the record.
      const request = {
        user,
        thread: { id, ownerId },
        action,
        ...(interrupt && { interrupt: structuredClone(interrupt) }),
      }
      return (await consult('authorize', () => authorize(request))) === true
    },
    inboxOwners: () => consult('authorize', () => options.inboxOwners?.(user) ?? [user.userId]),
  }
}
