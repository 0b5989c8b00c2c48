// A fault that was found before the client's decoder, by the thread server or the reader of a history file,
// travels among the events. The decoder reports it as a diagnostic, and keeps it out of the thread.
import type { RawEvent } from '../dialect.ts'
import type { Diagnostic, Report } from '../errors.ts'
import type { AgUiEvent } from './events.ts'

const name = 'holdpoint.diagnostic'

export const diagnosticEvent = ({ code, message }: Diagnostic): AgUiEvent<'CUSTOM'> => ({
  type: 'CUSTOM',
  name,
  value: { code, message },
})

export const cutHistory = (where: string): unknown =>
  diagnosticEvent({
    code: 'cut-history',
    message: `The history is cut short at ${where}. What came after is missing, so a request that shows as open may have been answered.`,
  })

/** Returns whether the event was a diagnostic. */
export function reportDiagnosticEvent(event: RawEvent, report: Report): boolean {
  if (event.name !== name || event.type !== 'CUSTOM') return false
  const { code, message } = Object(event.value) as Partial<Diagnostic>
  if (typeof code !== 'string' || typeof message !== 'string') return false
  report(code, message)
  return true
}
