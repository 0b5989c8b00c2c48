// To the AI SDK a whole turn is one message with a list of parts. What AG-UI has no field for rides in
// `metadata.aiSdk`, so that the next request can rebuild that list from the thread alone.
import type { RawEvent } from '../../dialect.ts'
import { defined, isObject, setOwn } from '../../json/values.ts'
import type { AgUiMessage } from '../../protocol/messages.ts'
import { afterCall } from '../../thread/stretches.ts'
import { type Fields, metadataOf } from '../common.ts'

/** What a stream has said between two parts, or after its last. */
export interface Gap {
  /** How many steps began. */
  steps?: number
  messageId?: string
  messageMetadata?: unknown
}

/** Where a part stands among those of its run, and what came just before it. */
export interface Place extends Gap {
  runId: string
  index: number
}

/** On a message or a call. Threads of the first release, and messages that an app wrote, have no `place`. */
export interface PartMark extends Fields {
  place?: Place
}

/** On the event that ends a run. */
export interface RunMark extends Gap {
  /** For each call that has no result to carry them: the fields that its part gained after its input. */
  calls?: Record<string, Fields>
}

export const markOf = (carrier: unknown): PartMark => metadataOf(carrier, 'aiSdk')

/** Metadata merges key by key. With a key each, a message's later texts do not repeat its earlier ones. */
export const textKey = (number: number): string => (number === 0 ? 'aiSdk' : `aiSdk:${number}`)

export function marked(event: RawEvent, mark: object, key: string = textKey(0)): RawEvent {
  const fields = defined(mark)
  return Object.keys(fields).length > 0 ? { ...event, metadata: { [key]: fields } } : event
}

/** A message that steers a run is the user's, but the SDK keeps it inside the assistant's turn. */
export const startsTurn = (message: AgUiMessage): boolean =>
  (message.role === 'user' && !markOf(message).place) ||
  message.role === 'system' ||
  message.role === 'developer'

/** Text that streamed on after a call is listed as a message of its own, under a longer id. */
export const wholeIdOf = ({ id }: AgUiMessage): string => id.split(afterCall)[0]!

/** As the SDK merges message metadata: objects key by key, and anything else by replacing it. */
export function merged(base: unknown, more: unknown): unknown {
  if (!isObject(base) || !isObject(more)) return more === undefined ? base : more
  const result = { ...base }
  for (const key in more)
    setOwn(result, key, merged(Object.hasOwn(base, key) ? base[key] : undefined, more[key]))
  return result
}
