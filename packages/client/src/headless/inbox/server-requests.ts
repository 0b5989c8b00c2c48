// The inbox's requests to a thread server. Each is short, so that none holds one of a browser's six connections.
import type { ChatClient, ChatError, ChatSnapshot } from '../../index.ts'

const RETRY_DELAYS_MS = [500, 1000, 2000, 4000, 8000, 8000]
const FIRST_READ_DELAY_MS = 200
const LONGEST_READ_DELAY_MS = 5000

const wait = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms))

/**
 * Repeats a request while the server cannot be reached, which is safe: it admits each answer once, and refuses a
 * repeat if the first try may have run.
 * `mayHaveArrived` tells whether a try that failed could have reached it all the same.
 */
export async function deliver(
  send: () => Promise<void>,
): Promise<{ error?: ChatError; mayHaveArrived: boolean }> {
  let mayHaveArrived = false
  for (let attempt = 0; ; attempt++) {
    try {
      await send()
      return { mayHaveArrived }
    } catch (thrown) {
      const error = thrown as ChatError
      if (error.code !== 'unavailable') return { error, mayHaveArrived }
      mayHaveArrived ||= !error.undelivered
      const delay = RETRY_DELAYS_MS[attempt]
      if (delay === undefined) return { error, mayHaveArrived }
      await wait(Math.max(delay, error.retryAfterMs ?? 0))
    }
  }
}

/** Reads threads two at a time, so that twenty answers at once leave the other connections free. */
export class ThreadReader {
  /** The last two reads that were asked for. The next waits for the older of them. */
  readonly #lastReads: Promise<unknown>[] = [Promise.resolve(), Promise.resolve()]

  /** Reads a thread again and again until `onRead` has seen enough. It gets nothing if the read fails. */
  async readUntil(
    client: ChatClient,
    onRead: (thread: ChatSnapshot | undefined) => boolean | Promise<boolean>,
  ): Promise<void> {
    for (let delay = FIRST_READ_DELAY_MS; ; delay = Math.min(delay * 2, LONGEST_READ_DELAY_MS)) {
      const read = this.#lastReads.shift()!.then(async () => {
        const { ok } = await client.connect()
        const thread = ok ? client.getSnapshot() : undefined
        // Not `dispose`, which would cut short a browser tool that the answer has started.
        client.disconnect()
        return thread
      })
      this.#lastReads.push(read)
      if (await onRead(await read)) return
      await wait(delay)
    }
  }
}
