import type { AgUiEvent, Diagnostic } from '@holdpoint/client'
import { diagnosticEvent, isObject } from '@holdpoint/client/internal'

const mostPerRun = 20
const longestMessage = 500
const namesAPause = /interrupt|paus|suspend|approv|outcome/i
/** A card is made of the event that ends its run, and of its tool call. */
const makesACard = /RUN_FINISHED|TOOL_CALL/

function canCostACard({ code, message, event }: Diagnostic): boolean {
  if (code === 'missing-dialect' || code === 'callback-failed') return true
  if (code === 'unknown-field') return namesAPause.test(message)
  // An event that is not JSON is reported as its text.
  const kind = String(isObject(event) ? event.type : event)
  return makesACard.test(kind) || namesAPause.test(kind)
}

/**
 * Collects the diagnostics of one run that its clients must hear of. The log holds only what the server could read,
 * so without them a pause that it could not read would look like a run that succeeded.
 */
export class ClientDiagnostics {
  readonly #messages = new Set<string>()
  readonly #unlogged: AgUiEvent[] = []

  add(diagnostic: Diagnostic): void {
    const message = `The thread server, reading its agent: ${diagnostic.message.slice(0, longestMessage)}`
    if (!canCostACard(diagnostic) || this.#messages.has(message) || this.#messages.size >= mostPerRun) return
    this.#messages.add(message)
    this.#unlogged.push(diagnosticEvent({ code: diagnostic.code, message }))
  }

  /** The events to log. Each is given once. */
  take(): AgUiEvent[] {
    return this.#unlogged.splice(0)
  }
}
