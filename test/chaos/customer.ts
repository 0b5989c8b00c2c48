import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'

const racers = 3
const pollMs = 150

/** Gives each event of a response with its id, until the response ends. */
export async function* eventsOf(response: Response) {
  let rest = ''
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const frames = (rest + text).split('\n\n')
    rest = frames.pop()
    for (const frame of frames) {
      const [, id, data] = /^id: (\d+)\ndata: (.*)$/s.exec(frame) ?? []
      if (id) yield { id, event: JSON.parse(data) }
    }
  }
}

/**
 * A person who wants one payment, and approves it on several devices at once. When a card says that its outcome is
 * unknown, they check the books as it tells them to, and approve again only if nothing was paid.
 */
export class Customer {
  threadId = crypto.randomUUID()
  /** What the customer's subscription has delivered, over all its connections. */
  seen = []
  /** When each of those events came. */
  seenAt = new Map()
  /** The server process that each run was posted to. */
  postedTo = new Map()
  racesLost = 0
  #anyServer
  #payments

  constructor(anyServer, payments: string) {
    this.#anyServer = anyServer
    this.#payments = join(payments, this.threadId)
  }

  get timesPaid() {
    return existsSync(this.#payments) ? readFileSync(this.#payments, 'utf8').trim().split('\n').length : 0
  }

  /** Resolves when the card is settled, and the subscription has shown the end of the last run. */
  async getPaid() {
    const leave = new AbortController()
    const following = this.#follow(leave.signal)
    for (let wasAsked = false; ; await delay(pollMs)) {
      const { status, runId, interrupts } = await this.#status()
      if (!['ready', 'waiting', 'error'].includes(status)) continue
      wasAsked ||= interrupts.length > 0
      if (interrupts.length > 0) await this.#answer(interrupts[0])
      else if (!wasAsked)
        await this.#post({ messages: [{ id: crypto.randomUUID(), role: 'user', content: 'Pay' }] })
      else if (this.#hasSeenEndOf(runId)) break
    }
    leave.abort()
    await following
  }

  #hasSeenEndOf(runId: string) {
    const start = this.seen.findLast(({ type }) => type === 'RUN_STARTED')
    return start?.runId === runId && /^RUN_(FINISHED|ERROR)$/.test(this.seen.at(-1).type)
  }

  async #answer({ id, runId }) {
    const answer =
      this.timesPaid > 0 ? { status: 'cancelled' } : { status: 'resolved', payload: { approved: true } }
    const input = { parentRunId: runId, resume: [{ interruptId: id, ...answer }] }
    const statuses = await Promise.all(Array.from({ length: racers }, () => this.#post(input)))
    this.racesLost += statuses.filter((status) => status === 409).length
  }

  /** Gives the status of the response, or nothing if the server died. */
  async #post(input) {
    const [server, runId] = [this.#anyServer(), crypto.randomUUID()]
    this.postedTo.set(runId, server)
    const response = await fetch(`${server.url}/runs`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', prefer: 'respond-async' },
      body: JSON.stringify({ threadId: this.threadId, runId, messages: [], ...input }),
    }).catch(() => undefined)
    const text = await response?.text().catch(() => '')
    if (response && ![202, 409, 503].includes(response.status)) throw new Error(`${response.status}: ${text}`)
    return response?.status
  }

  #status() {
    return fetch(`${this.#anyServer().url}/threads/${this.threadId}/status`)
      .then((response) => response.json())
      .catch(() => ({}))
  }

  async #follow(signal: AbortSignal) {
    for (let lastId = '0'; !signal.aborted; await delay(pollMs)) {
      const url = `${this.#anyServer().url}/threads/${this.threadId}/events`
      try {
        for await (const { id, event } of eventsOf(
          await fetch(url, { headers: { 'last-event-id': lastId }, signal }),
        )) {
          lastId = id
          this.seen.push(event)
          this.seenAt.set(event, Date.now())
        }
      } catch (error) {
        // fetch reports a server that died as a TypeError.
        if (!signal.aborted && !(error instanceof TypeError)) throw error
      }
    }
  }
}
