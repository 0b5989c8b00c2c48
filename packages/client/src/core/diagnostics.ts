import { messageOf, type Diagnostic, type Report } from '../errors.ts'
import { defined } from '../json/values.ts'
import type { ChatOptions } from '../options.ts'

declare const process: { env: { NODE_ENV?: string } }

export interface Diagnostics {
  report: Report
  /** Calls the app. What it throws becomes a diagnostic, and never stops the chat. */
  guard: <Args extends unknown[], Value>(
    callback: ((...args: Args) => Value) | undefined,
    ...args: Args
  ) => Value | undefined
}

/** Real servers cause these all the time. They can cost a card only where they name a pause or its arguments. */
const isHarmless = (code: Diagnostic['code'], message: string): boolean =>
  ['unknown-field', 'protocol-version', 'misplaced-event'].includes(code) &&
  !/\/(interrupts?|outcome\/type) |TOOL_CALL_ARGS refers/.test(message)

/** A stream may be wrong in every event, and the console should stay readable. */
const maxWarnings = 20

function isWorthAWarning(
  code: Diagnostic['code'],
  message: string,
  hasListener: boolean,
  warnings: number,
): boolean {
  return warnings < maxWarnings && (code === 'missing-dialect' || !(hasListener || isHarmless(code, message)))
}

export function createDiagnostics({
  onDiagnostic,
  debug,
}: Pick<ChatOptions, 'onDiagnostic' | 'debug'>): Diagnostics {
  const warned = new Set<string>()

  const report: Report = (code, message, event) => {
    try {
      onDiagnostic?.(defined({ code, message, event }))
    } catch {
      // There is nowhere left to report it.
    }
    let warns = debug
    // A production build makes this `try` empty, and so drops the rules for the console with it.
    try {
      if (process.env.NODE_ENV !== 'production')
        warns ||= isWorthAWarning(code, message, Boolean(onDiagnostic), warned.size)
    } catch {
      // A page with no bundler has no `process`.
      warns ||= isWorthAWarning(code, message, Boolean(onDiagnostic), warned.size)
    }
    if (!warns || warned.has(message)) return
    warned.add(message)
    // The message may quote an agent, whose control characters would be commands to a terminal.
    console.warn(`Holdpoint: ${message.replace(/\p{Cc}/gu, ' ')}`)
  }

  const reportThrow = (thrown: unknown): void =>
    report('callback-failed', `A callback threw: ${messageOf(thrown)}`)

  return {
    report,
    guard(callback, ...args) {
      try {
        const value = callback?.(...args)
        if (value instanceof Promise) value.catch(reportThrow)
        return value
      } catch (thrown) {
        reportThrow(thrown)
        return undefined
      }
    },
  }
}
