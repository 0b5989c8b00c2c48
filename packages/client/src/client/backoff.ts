import type { ChatError } from '../errors.ts'
import { pause } from '../core/platform.ts'
import type { Session } from './session.ts'

/** A server that says it is starting gets this many times the usual attempts. */
const startingPatience = 4

/** Counts failures in a row, and waits longer after each. */
export class Backoff {
  failures = 0
  readonly #settings: { attempts?: number; minDelayMs?: number; maxDelayMs?: number }

  constructor({ options }: Session) {
    this.#settings = options.reconnect ?? {}
  }

  /** Whether this failure is the one to tell the person of. */
  exhaustedBy(error: ChatError): boolean {
    const { attempts = 5 } = this.#settings
    return this.failures + 1 >= attempts * (error.reason === 'not-ready' ? startingPatience : 1)
  }

  wait(signal: AbortSignal, error?: ChatError, inBackground?: boolean): Promise<void> {
    const { minDelayMs = 500, maxDelayMs = 30_000 } = this.#settings
    const delay = Math.min(maxDelayMs, minDelayMs * 2 ** this.failures++) * (0.5 + Math.random() / 2)
    return pause(Math.max(delay, error?.retryAfterMs ?? 0), signal, inBackground)
  }
}

export const stateWhileRetrying = (error?: ChatError): 'initializing' | 'reconnecting' =>
  error?.reason === 'not-ready' ? 'initializing' : 'reconnecting'
