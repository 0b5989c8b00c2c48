/** Gathers the changes that are made before the next microtask, so that they are acted on and published once. */
export interface Changes {
  /** Says that the log or the state has changed. */
  changed: () => void
  /** Goes up with each change, which tells a reader whether what it has cached is still good. */
  changeCount: () => number
  /** Resolves once `done` holds after a change, or `signal` aborts. */
  until: (done: () => unknown, signal?: AbortSignal) => Promise<void>
}

const resolved = Promise.resolve()

/** `react` runs in a microtask after a change. It calls `checkWaiters` unless a history is half loaded. */
export function createChanges(react: (checkWaiters: () => void) => void): Changes {
  const waiters = new Set<() => void>()
  let count = 0
  let reactedTo = 0

  function checkWaiters(): void {
    for (const check of waiters) check()
  }

  function onMicrotask(): void {
    reactedTo = count
    react(checkWaiters)
  }

  return {
    changed() {
      if (count++ === reactedTo) void resolved.then(onMicrotask)
    },
    changeCount: () => count,
    until: (done, signal) =>
      new Promise((resolve) => {
        const check = (): unknown => done() && finish()
        const finish = (): void => {
          waiters.delete(check)
          signal?.removeEventListener('abort', finish)
          resolve()
        }
        waiters.add(check)
        signal?.addEventListener('abort', finish)
        if (signal?.aborted || done()) finish()
      }),
  }
}
