import { times } from './random.ts'

const CHUNK_BYTES = 16 * 1024

/** A response's events as SSE, in the pieces that the network would hand over. */
export function sseChunks(events: object[], eventPerChunk?: boolean): Uint8Array[] {
  const encoder = new TextEncoder()
  const frames = events.map((event) => `data: ${JSON.stringify(event)}\n\n`)
  if (eventPerChunk) return frames.map((frame) => encoder.encode(frame))
  const bytes = encoder.encode(frames.join(''))
  return times(Math.ceil(bytes.length / CHUNK_BYTES), (i) =>
    bytes.subarray(i * CHUNK_BYTES, (i + 1) * CHUNK_BYTES),
  )
}

/** Hands over one chunk for each read, after `wait` if there is one. */
export function sseResponse(chunks: Uint8Array[], wait?: () => Promise<unknown>): Response {
  let next = 0
  const deliver = (controller: ReadableStreamDefaultController<Uint8Array>) => {
    if (next < chunks.length) controller.enqueue(chunks[next++]!)
    else controller.close()
  }
  const body = new ReadableStream<Uint8Array>(
    { pull: wait ? (controller) => wait().then(() => deliver(controller)) : deliver },
    { highWaterMark: 0 },
  )
  return new Response(body, { headers: { 'content-type': 'text/event-stream' } })
}
