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

/** Lets the page paint and take input. A hidden tab slows timers down, but not messages. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(0)
  })

const sliceMs = 12

/** Makes a function that returns a promise when the page is due a turn, and nothing until then. */
export function pacer(): () => Promise<void> | undefined {
  let due = performance.now() + sliceMs
  return () =>
    performance.now() < due ? undefined : nextTask().then(() => void (due = performance.now() + sliceMs))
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
