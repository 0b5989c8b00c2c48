import type { User } from '../agent.ts'
import { Refusal } from '../errors.ts'
import type { Action, ThreadServerOptions } from '../options.ts'
import type { ThreadRow } from '../store/tables.ts'

type Owned = Pick<ThreadRow, 'id' | 'ownerId'>

/** Someone whom `authenticate` knows. */
export interface Caller {
  user: User
  may(action: Action, thread: Owned): Promise<boolean>
  inboxOwners(): Promise<string[] | 'everyone'>
  /** Throws a `Refusal` unless the caller may. */
  require(action: Action, thread: Owned): Promise<void>
}

export const forbidden = (): Refusal => new Refusal('forbidden', 'You may not do that with this thread.')

/** A check that could not be made is no reason to send anyone to a login page. */
async function consult<Result>(name: string, check: () => Result): Promise<Awaited<Result>> {
  try {
    return await check()
  } catch (cause) {
    throw new Refusal('unavailable', `The server could not ${name} the request.`, {
      reason: 'not-ready',
      undelivered: true,
      cause,
    })
  }
}

export async function callerOf<U extends User>(
  request: Request,
  options: ThreadServerOptions<U>,
): Promise<Caller> {
  const { authenticate, authorize = ({ user, thread }) => user.userId === thread.ownerId } = options
  const user = await consult('authenticate', async () => {
    const found = await authenticate(request)
    if (found && request.bodyUsed)
      throw new TypeError('`authenticate` has used up the body. Read request.clone() instead.')
    return found
  })
  if (typeof user?.userId !== 'string' || !user.userId) throw new Refusal('unauthenticated', 'Sign in first.')
  const may: Caller['may'] = async (action, { id, ownerId }) =>
    (await consult('authorize', () => authorize({ user, thread: { id, ownerId }, action }))) === true
  return {
    user,
    may,
    inboxOwners: () => consult('authorize', () => options.inboxOwners?.(user) ?? [user.userId]),
    async require(action, thread) {
      if (!(await may(action, thread))) throw forbidden()
    },
  }
}

/** A browser sends a person's cookies with a post from any site, so it must say that the page is ours. */
export function refuseCrossSite({ method, headers, url }: Request, origins: string[]): void {
  if (method === 'GET' || method === 'HEAD') return
  const origin = headers.get('origin')
  const site = headers.get('sec-fetch-site')
  if (origin !== null && origins.includes(origin)) return
  const ours = site
    ? site === 'same-origin' || site === 'none'
    : origin === null || (URL.canParse(origin) && new URL(origin).host === new URL(url).host)
  if (!ours)
    throw new Refusal(
      'cross-site',
      'This request came from another origin. List it in cors.origins to allow it.',
    )
}
