import type { User } from '../agent.ts'
import { type Caller, callerFor, consult } from '../caller.ts'
import { Refusal } from '../errors.ts'
import type { ThreadServerOptions } from '../options.ts'

export async function callerOf<U extends User>(
  request: Request,
  options: ThreadServerOptions<U>,
): Promise<Caller> {
  const user = await consult('authenticate', async () => {
    const found = await options.authenticate(request)
    if (found && request.bodyUsed)
      throw new TypeError('`authenticate` has used up the body. Read request.clone() instead.')
    return found
  })
  return callerFor(user, options)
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
