import type { Helpers } from '../helpers.ts'
import { invalidHistory } from './format.ts'
import { type HistoryParser, historyParser, type HistorySink, threadChecker } from './parser.ts'

/** Events, or the text or bytes of a JSON array, `{ events }`, JSON Lines or SSE. */
export type HistorySource =
  | Iterable<unknown>
  | AsyncIterable<unknown>
  | { events: Iterable<unknown> }
  | string
  | Blob
  | Response
  | ReadableStream
  | Uint8Array
  | ArrayBuffer

export interface ReadOptions extends HistorySink {
  signal?: AbortSignal
  /** Awaited after each slice, with the bytes read so far. Text counts by its length. */
  progress(bytes: number): void | Promise<void>
}

const sliceBytes = 2 ** 16
const sliceEvents = 1000

const isChunk = (value: unknown): value is string | Uint8Array =>
  typeof value === 'string' || ArrayBuffer.isView(value)

/** Takes what a source yields: chunks of a file if the first item is one, and otherwise events. */
function itemReader(helpers: Helpers, options: ReadOptions) {
  const { signal } = options
  const checker = threadChecker(helpers, options, 'item')
  let file: HistoryParser | undefined
  let items = 0
  let bytes = 0

  async function pause(): Promise<void> {
    await options.progress(bytes)
    signal?.throwIfAborted()
  }

  async function takeChunk(chunk: string | Uint8Array): Promise<void> {
    for (let start = 0; start < chunk.length; start += sliceBytes) {
      const end = Math.min(start + sliceBytes, chunk.length)
      file!.write(typeof chunk === 'string' ? chunk.slice(start, end) : chunk.subarray(start, end))
      bytes += end - start
      await pause()
    }
  }

  return {
    take: (item: unknown): Promise<void> | undefined => {
      signal?.throwIfAborted()
      if (!items++ && isChunk(item)) file = historyParser(helpers, options)
      if (file) {
        if (isChunk(item)) return takeChunk(item)
        throw invalidHistory(helpers, `item ${items}`, 'it mixes text and events.')
      }
      checker.item(item, items)
      return items % sliceEvents ? undefined : pause()
    },
    end(mayBeEmpty: boolean): Promise<void> {
      signal?.throwIfAborted()
      if (file ? bytes === 0 : items === 0 && !mayBeEmpty)
        throw invalidHistory(helpers, '', 'it is empty, so it holds no events.')
      if (file) file.end()
      else checker.end(true)
      return pause()
    },
  }
}

/** A stream that gives nothing is an empty file, which a failed export leaves. A 204 says that the thread is empty. */
function isByteStream(source: unknown): boolean {
  const shape = Object(source) as Partial<Response & ReadableStream & { readableObjectMode: boolean }>
  return shape.ok ? shape.status !== 204 : Boolean(shape.getReader) || shape.readableObjectMode === false
}

// Sources are told apart by shape, because `instanceof` fails on those from another frame.
async function readSource(
  helpers: Helpers,
  source: unknown,
  options: ReadOptions,
  take: (item: unknown) => Promise<void> | undefined,
) {
  const shape = Object(source) as Partial<Blob & Response & ReadableStream & ArrayBuffer & { events: object }>
  const size = typeof source === 'string' ? source.length : (shape.byteLength ?? shape.size ?? 0)
  if (size > options.limits.historyBytes)
    throw helpers.overLimit('historyBytes', options.limits, 'The history')

  if (isChunk(source)) await take(source)
  else if (shape.byteLength !== undefined) await take(new Uint8Array(source as ArrayBuffer))
  else if (shape.ok === false) throw invalidHistory(helpers, '', `the server answered ${shape.status}.`)
  else if (shape.ok || shape.getReader) {
    await helpers.readBody(shape.ok ? shape.body! : (source as ReadableStream), options, take)
  } else if (shape.arrayBuffer) {
    for (let start = 0; start <= size; start += 2 ** 20) {
      await take(new Uint8Array(await (source as Blob).slice(start, start + 2 ** 20).arrayBuffer()))
    }
  } else if (Symbol.asyncIterator in shape) {
    for await (const item of source as AsyncIterable<unknown>) await take(item)
  } else {
    const list = Object(shape.events ?? source) as Iterable<unknown>
    for (const item of Symbol.iterator in list ? list : [source]) {
      const busy = take(item)
      if (busy) await busy
    }
  }
}

/** Reads a whole history, a slice at a time. Rejects with `invalid-history` or `limit-exceeded`. */
export async function readHistory(
  helpers: Helpers,
  source: HistorySource,
  options: ReadOptions,
): Promise<void> {
  const { ChatError, messageOf } = helpers
  const { signal } = options
  const reader = itemReader(helpers, options)
  let onAbort!: () => void
  try {
    // A source that has stalled must not hold up an abort.
    await new Promise((resolve, reject) => {
      signal?.addEventListener('abort', (onAbort = () => reject(signal.reason)))
      readSource(helpers, source, options, reader.take).then(resolve, reject)
    })
    await reader.end(!isByteStream(source))
  } catch (thrown) {
    if (thrown instanceof ChatError && thrown.code !== 'unavailable') throw thrown
    const cause = thrown instanceof ChatError ? (thrown.cause ?? thrown) : thrown
    throw invalidHistory(helpers, '', messageOf(cause), cause)
  } finally {
    signal?.removeEventListener('abort', onAbort)
  }
}
