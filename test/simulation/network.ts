// The way between a tab and its backend: slow, cut into chunks at any byte, and unreliable.
import type { Random } from './random.ts'

export const sleep = (ms: number) => new Promise<void>((resolve) => setTimeout(resolve, ms))

export interface Weather {
  /** The chance of each kind of fault. */
  trouble: number
  /** When a byte last moved, or anything was noted. */
  lastActive: number
  note: (line: string) => void
  /** The run ids of the requests, in the order in which they set out. One may overtake another. */
  departures: string[]
}

type Fetch = (url: string, init: RequestInit) => Promise<Response>

/** About the size of a run. A live stream comes in smaller parts, and is no more likely to break for that. */
const bytesPerRisk = 1000

export function network(handle: Fetch, random: Random, weather: Weather): Fetch {
  function carry(source: ReadableStream<Uint8Array>, signal?: AbortSignal | null) {
    const reader = source.getReader()
    let bytes: Uint8Array = new Uint8Array()
    let cut = false
    signal?.addEventListener('abort', () => void reader.cancel())

    async function refill() {
      const { value } = await reader.read()
      if (!value) return
      cut = random.chance(weather.trouble * Math.min(1, value.length / bytesPerRisk))
      bytes = cut ? value.subarray(0, random.below(value.length)) : value
      if (!cut) return
      weather.note(`  cut after ${JSON.stringify(new TextDecoder().decode(bytes).slice(-70))}`)
      void reader.cancel()
    }

    return new ReadableStream<Uint8Array>({
      async pull(controller) {
        if (bytes.length === 0 && !cut) await refill()
        await sleep(random.pick([0, 1, 5, 40]))
        weather.lastActive = Date.now()
        if (signal?.aborted) controller.error(signal.reason)
        else if (bytes.length > 0) {
          const size = 1 + random.below(Math.max(bytes.length, bytesPerRisk) * 1.5)
          controller.enqueue(bytes.subarray(0, size))
          bytes = bytes.subarray(size)
        } else if (cut && random.chance(0.5)) controller.error(new TypeError('terminated'))
        else controller.close()
      },
      cancel: () => reader.cancel(),
    })
  }

  return async (url, init) => {
    const { runId } = JSON.parse((init.body as string | undefined) ?? '{}')
    if (runId) weather.departures.push(runId)
    const fault =
      random.chance(weather.trouble) && random.pick(['refused', 'request lost', 'reply lost', '503'])
    if (fault) weather.note(`  ${init.method ?? 'GET'} ${url}: ${fault}`)
    await sleep(random.below(10))
    if (fault === 'refused') throw new TypeError('fetch failed', { cause: { code: 'ECONNREFUSED' } })
    if (fault === 'request lost') throw new TypeError('fetch failed')
    if (fault === '503') return new Response('Try later.', { status: 503 })
    const reply = await handle(url, init)
    if (!reply.ok) weather.note(`  ${init.method} ${url}: ${reply.status} ${await reply.clone().text()}`)
    if (fault !== 'reply lost') return new Response(reply.body && carry(reply.body, init.signal), reply)
    void reply.body?.cancel()
    throw new TypeError('fetch failed')
  }
}
