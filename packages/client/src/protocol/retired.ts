// Shapes that AG-UI 1.0 retired or never had, and that servers still send.
import type { RawEvent } from '../dialect.ts'
import { defined, isObject } from '../json/values.ts'
import { withNote } from './extensions.ts'

/** Turns a `binary` part into a media part. One that has only an id has no equivalent, and stays unknown. */
export function upgradePart(part: unknown): unknown {
  if (!isObject(part) || part.type !== 'binary') return part
  const { mimeType, data, url, filename } = part
  if (typeof mimeType !== 'string' || !(data || url)) return part
  return defined({
    type: /^(image|audio|video)\//.exec(mimeType)?.[1] ?? 'document',
    source: { type: data ? 'data' : 'url', value: data || url, mimeType },
    metadata: filename ? { filename } : undefined,
  })
}

export const isThinking = ({ type }: RawEvent): boolean =>
  /^THINKING_(START|END|TEXT_MESSAGE_(START|CONTENT|END))$/.test(type)

/** Gives a `THINKING_*` event as the `REASONING_*` event that replaced it. */
export function upgradeThinking({ title: _title, ...event }: RawEvent, messageId: string): RawEvent {
  const type = event.type.replace(/THINKING(_TEXT)?/, 'REASONING')
  return { ...event, type, messageId, ...(type === 'REASONING_MESSAGE_START' && { role: 'reasoning' }) }
}

/** Moves two non-standard fields that decide what an ending means into metadata, where they are legal. */
export function keepEndingHints(event: RawEvent): RawEvent {
  const metadata = isObject(event.metadata) ? event.metadata : {}
  if (event.type === 'RUN_FINISHED' && 'finishReason' in event) {
    const { finishReason, ...rest } = event
    return finishReason === 'tool_calls' ? { ...rest, metadata: { ...metadata, finishReason } } : rest
  }
  if (event.type === 'RUN_ERROR' && typeof event.runId === 'string') {
    const { runId, ...rest } = event
    return withNote({ ...rest, metadata }, { runId })
  }
  return event
}
