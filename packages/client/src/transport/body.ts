import { ChatError, messageOf } from '../errors.ts'
import type { Limits } from '../limits.ts'
import { pacer } from '../pacing.ts'

export interface Watch {
  reset(): void
  stop(): void
}

/**
 * Calls `onSilence` once `ms` pass without a `reset`. It counts ticks instead of reading a clock, so a
 * reset costs nothing, and a page that was busy or asleep does not blame the server for the gap.
 */
export function watchSilence(ms: number | undefined, onSilence: () => void): Watch {
  let ticks = 0
  const timer = ms && ms < 2 ** 31 ? setInterval(() => ++ticks === 5 && onSilence(), ms / 4) : undefined
  return { reset: () => void (ticks = 0), stop: () => clearInterval(timer) }
}

export const timedOut = (): ChatError =>
  new ChatError('unavailable', 'The server fell silent. Try again.', { reason: 'timeout' })

export const connectionFailed = (cause: unknown, undelivered?: boolean): ChatError =>
  new ChatError('unavailable', `The connection failed (${messageOf(cause)}). Check it and try again.`, {
    reason: 'network',
    cause,
    undelivered,
  })

export const overLimit = (limit: keyof Limits, limits: Limits, what: string): ChatError =>
  new ChatError('limit-exceeded', `${what} is over ${limits[limit]} bytes. Raise limits.${limit} to read it.`)

/** A UTF-16 unit takes at most three bytes, so only long text needs measuring. */
export const isLargerThan = (text: string, bytes: number): boolean =>
  text.length * 3 > bytes && (text.length > bytes || new TextEncoder().encode(text).length > bytes)

const sliceBytes = 2 ** 16

/** A fast network hands over megabytes at a time. This feeds them to `write` in slices, and yields to the page between them. */
export function inSlices(write: (bytes: Uint8Array) => void): (bytes: Uint8Array) => void | Promise<void> {
  const pace = pacer()
  const writeSlices = async (bytes: Uint8Array): Promise<void> => {
    for (let start = 0; start < bytes.length; start += sliceBytes) {
      write(bytes.subarray(start, start + sliceBytes))
      await pace()
    }
  }
  return (bytes) => (bytes.length < sliceBytes ? write(bytes) : writeSlices(bytes))
}

export interface ReadBodyOptions {
  signal?: AbortSignal
  idleTimeoutMs?: number
}

/** Hands over each chunk, and always lets go of the stream. Resolves to false if `signal` cut it short. */
export async function readBody<Chunk>(
  body: ReadableStream<Chunk> | null,
  { signal, idleTimeoutMs }: ReadBodyOptions,
  onChunk: (chunk: Chunk) => void | Promise<void>,
): Promise<boolean> {
  if (!body) return true
  const reader = body.getReader()
  // `signal.aborted` is too slow a getter to call for every token.
  let cancelled = signal?.aborted
  const cancel = () => {
    cancelled = true
    reader.cancel().catch(() => {})
  }
  let failure: ChatError | undefined
  const idle = watchSilence(idleTimeoutMs, () => {
    failure = timedOut()
    cancel()
  })
  signal?.addEventListener('abort', cancel)
  try {
    while (!cancelled) {
      let next: ReadableStreamReadResult<Chunk>
      try {
        next = await reader.read()
      } catch (cause) {
        failure = connectionFailed(cause)
        break
      }
      if (next.done) break
      idle.reset()
      const busy = onChunk(next.value)
      if (busy) await busy
    }
  } finally {
    idle.stop()
    signal?.removeEventListener('abort', cancel)
    cancel()
  }
  if (signal?.aborted) return false
  if (failure) throw failure
  return true
}
