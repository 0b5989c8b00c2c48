import type { AgUiEvent } from './events.ts'

/** What is logged of an event under `keepRawEvents: false`. */
export function withoutRaw(event: AgUiEvent): AgUiEvent | undefined {
  if (event.type === 'RAW') return undefined
  if (event.rawEvent === undefined) return event
  const { rawEvent: _, ...rest } = event
  return rest as AgUiEvent
}
