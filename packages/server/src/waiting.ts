export const timedOut: unique symbol = Symbol('timed out')

/** A timer that is set for longer, such as for `Infinity`, fires at once. */
const longestTimerMs = 2 ** 31 - 1

/** What `work` gives, or `timedOut` once `ms` have passed. */
export async function within<Value>(ms: number, work: Promise<Value>): Promise<Value | typeof timedOut> {
  let timer: ReturnType<typeof setTimeout> | undefined
  try {
    return await Promise.race([
      work,
      new Promise<typeof timedOut>(
        (resolve) => (timer = setTimeout(resolve, Math.min(ms, longestTimerMs), timedOut)),
      ),
    ])
  } finally {
    clearTimeout(timer)
  }
}

/** Settles like `work`, or resolves as soon as `signal` aborts. */
export function untilAborted(signal: AbortSignal | undefined, work: Promise<unknown>): Promise<void> {
  return new Promise((resolve, reject) => {
    const stop = () => resolve()
    if (signal?.aborted) stop()
    signal?.addEventListener('abort', stop)
    work.then(stop, reject).finally(() => signal?.removeEventListener('abort', stop))
  })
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

/** Runs the work for each key one at a time, in order. */
export class Turns {
  readonly #last = new Map<string, Promise<unknown>>()

  async take<Result>(key: string, work: () => Promise<Result>): Promise<Result> {
    const mine = this.#last.get(key)?.then(work, work) ?? work()
    this.#last.set(key, mine)
    try {
      return await mine
    } finally {
      if (this.#last.get(key) === mine) this.#last.delete(key)
    }
  }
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
