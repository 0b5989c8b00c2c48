export const timedOut: unique symbol = Symbol('timed out')

/** What `work` gives, or `timedOut` once `ms` have passed. */
export async function within<Value>(ms: number, work: Promise<Value>): Promise<Value | typeof timedOut> {
  let timer: ReturnType<typeof setTimeout> | undefined
  try {
    return await Promise.race([
      work,
      new Promise<typeof timedOut>((resolve) => (timer = setTimeout(resolve, ms, timedOut))),
    ])
  } finally {
    clearTimeout(timer)
  }
}

/** Calls `start` once and shares its result. After a failure, the next call tries again. */
export function retryingOnce<Value>(start: () => Promise<Value>): () => Promise<Value> {
  let attempt: Promise<Value> | undefined
  return () =>
    (attempt ??= start().catch((error: unknown) => {
      attempt = undefined
      throw error
    }))
}

/** Runs `work` one at a time. Calls made while it runs share one more turn, which starts after them. */
export function coalesced(work: () => Promise<void>): () => Promise<void> {
  let current: Promise<unknown> = Promise.resolve()
  let next: Promise<void> | undefined
  return () => {
    if (next) return next
    next = current.then(() => {
      next = undefined
      return work()
    })
    current = next.catch(() => {})
    return next
  }
}
