// The `context`, `forwardedProps` and `state` of a request: the client's options, unless a message overrides them.
import type { RunExtras } from '../../options.ts'
import type { Overrides } from '../../thread/facts.ts'

/** Calls the functions. It stays synchronous unless one of them is not, so that a message shows at once. */
export function resolveExtras({ context, forwardedProps, state }: RunExtras): Overrides | Promise<Overrides> {
  const values = [context, forwardedProps, state].map((value): unknown =>
    typeof value === 'function' ? value() : value,
  )
  const named = ([context, forwardedProps, state]: unknown[]): Overrides =>
    ({ context, forwardedProps, state }) as Overrides
  return values.some((value) => value instanceof Promise) ? Promise.all(values).then(named) : named(values)
}

/** What the log can hold of some overrides: a copy without the functions, or nothing if that is empty. */
export function loggable({ context, forwardedProps, state }: RunExtras): Overrides | undefined {
  const json = JSON.stringify({ context, forwardedProps, state })
  return json === '{}' ? undefined : (JSON.parse(json) as Overrides)
}

export const hasFunction = (extras: RunExtras): boolean =>
  Object.values(extras).some((value) => typeof value === 'function')
