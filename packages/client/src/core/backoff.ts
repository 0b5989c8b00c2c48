import type { ChatError } from '../errors.ts'
import type { ChatOptions } from '../options.ts'
import { pause } from './platform.ts'

/** A server that says it is starting gets this many times the usual attempts. */
const attemptsWhileStarting = 4

/** Counts failures in a row, and waits longer after each. */
export interface Backoff {
  /** Whether this failure uses up the attempts, so that the person should be told. */
  exhaustedBy(error: ChatError): boolean
  wait(signal: AbortSignal, error?: ChatError, inBackground?: boolean): Promise<void>
  reset(): void
}

export function createBackoff(settings: ChatOptions['reconnect'] = {}): Backoff {
  const { attempts = 5, minDelayMs = 500, maxDelayMs = 30_000 } = settings
  let failures = 0
  return {
    exhaustedBy: ({ reason }) =>
      failures + 1 >= attempts * (reason === 'not-ready' ? attemptsWhileStarting : 1),
    wait(signal, error, inBackground) {
      const delay = Math.min(maxDelayMs, minDelayMs * 2 ** failures++) * (0.5 + Math.random() / 2)
      return pause(Math.max(delay, error?.retryAfterMs ?? 0), signal, inBackground)
    },
    reset: () => void (failures = 0),
  }
}
