// The few things that differ between a page, a worker and a server.

/** `crypto.randomUUID` is missing on insecure origins, and some agents insist on a UUID. */
export function uuid(): string {
  const random = crypto.getRandomValues(new Uint8Array(36))
  return 'xxxxxxxx-xxxx-4xxx-axxx-xxxxxxxxxxxx'.replace(/x/g, (_, at: number) =>
    (random[at]! & 15).toString(16),
  )
}

/** A timer that does not keep a Node process alive. */
export function idleTimer(callback: () => void, ms: number): ReturnType<typeof setTimeout> {
  const timer = setTimeout(callback, Math.min(ms, 2 ** 31 - 1))
  ;(timer as { unref?(): void }).unref?.()
  return timer
}

/** Waits, but no longer than until the network or the page comes back. */
export function pause(ms: number, signal: AbortSignal, inBackground?: boolean): Promise<void> {
  return new Promise((resolve) => {
    const page = globalThis.document as Document | undefined
    const listen = (method: 'addEventListener' | 'removeEventListener'): void => {
      signal[method]('abort', wake)
      globalThis[method]?.('online', wake)
      page?.[method]('visibilitychange', onVisibility)
    }
    const wake = (): void => {
      clearTimeout(timer)
      listen('removeEventListener')
      resolve()
    }
    const onVisibility = (): unknown => page!.hidden || wake()
    const timer = inBackground ? idleTimer(wake, ms) : setTimeout(wake, ms)
    listen('addEventListener')
    if (signal.aborted) wake()
  })
}

/** What `work` gives, or nothing as soon as `signal` aborts. */
export function unlessAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const abort = (): void => resolve(undefined)
    signal.addEventListener('abort', abort)
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort))
    if (signal.aborted) abort()
  })
}
