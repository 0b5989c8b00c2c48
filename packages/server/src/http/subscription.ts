import { withCheckpoint } from '../checkpoints/capture.ts'
import type { Feed } from '../feeds.ts'
import type { Services } from '../services.ts'
import { compacted, endsRun, type Entry, remainderAfter } from '../store/entries.ts'

export interface SubscriptionRequest {
  threadId: string
  /** The id of the last event that the reader has. */
  cursor: number
  until: 'run-ends' | 'caught-up' | 'closed'
  /** For a page: the JSON of the checkpoint that the event after `cursor` carries. */
  checkpoint?: string
  /** For an older page: the id of its last event. */
  endSeq?: number
  /** Asked before the first event of a thread that did not exist when the request came. */
  mayRead?: () => Promise<boolean>
  /** Frames for this reader alone. They go before the caught-up mark, and before events that can change a card. */
  viewerFrames?: () => Promise<string>
}

const canChangeCards = (entry: Entry) =>
  endsRun(entry) || entry.json.startsWith('{"type":"CUSTOM","name":"holdpoint.approval"')

const frames = (entries: Entry[]) => entries.map(({ seq, json }) => `id: ${seq}\ndata: ${json}\n\n`).join('')

/** One reader's way through a thread's log. It reads only when asked, so a slow reader holds one page at most. */
export class Subscription {
  readonly #services: Services
  readonly #request: SubscriptionRequest
  readonly #feed: Feed
  #cursor: number
  #mayRead: SubscriptionRequest['mayRead']
  #ended = false
  #wake: (() => void) | undefined
  readonly #notify = () => this.#wake?.()

  constructor(services: Services, request: SubscriptionRequest) {
    this.#services = services
    this.#request = request
    this.#cursor = request.cursor
    this.#mayRead = request.mayRead
    this.#feed = services.feeds.join(request.threadId, this.#notify)
    services.closed.addEventListener('abort', this.#notify)
  }

  end(): void {
    this.#ended = true
    this.#services.feeds.leave(this.#request.threadId, this.#notify)
    this.#services.closed.removeEventListener('abort', this.#notify)
    this.#notify()
  }

  async *text(): AsyncGenerator<string> {
    const { until, viewerFrames } = this.#request
    const feed = this.#feed
    await feed.refresh()
    const { clearedSeq, lastSeq } = feed
    if (until === 'run-ends' && this.#cursor < clearedSeq) return
    // A cursor from beyond the end belongs to another database.
    if (this.#cursor > lastSeq || this.#cursor < clearedSeq) this.#cursor = clearedSeq
    if (until !== 'run-ends') {
      if (lastSeq > this.#cursor && !(await this.#permitted())) return
      yield* this.#history(lastSeq)
      // A reader whose access is still unchecked has been shown nothing of the thread.
      const own = this.#mayRead ? undefined : await viewerFrames?.()
      yield `${own ?? ''}event: caught-up\ndata: {}\n\n`
      if (until === 'caught-up') return
    }
    while (!this.#ended && feed.clearedSeq === clearedSeq) {
      if (feed.lastSeq <= this.#cursor) {
        if (this.#services.closed.aborted) return
        if (!(await this.#change())) yield ': heartbeat\n\n'
        continue
      }
      const entries = await feed.after(this.#cursor)
      if (entries.length === 0 || !(await this.#permitted())) return
      const last = until === 'run-ends' ? entries.findIndex(endsRun) : -1
      this.#cursor = entries.at(-1)!.seq
      const own = viewerFrames && entries.some(canChangeCards) ? await viewerFrames() : ''
      yield own + frames(last < 0 ? entries : entries.slice(0, last + 1))
      if (last >= 0) return
    }
  }

  /** The entries come with their deltas joined. */
  async *#history(lastSeq: number): AsyncGenerator<string> {
    const { cursor, checkpoint, endSeq = Infinity } = this.#request
    while (this.#cursor < Math.min(lastSeq, endSeq)) {
      const page = compacted(await this.#services.tables.entries(this.#request.threadId, this.#cursor))
      if (page.length === 0) return
      page[0] = remainderAfter(this.#cursor, page[0]!)
      if (checkpoint && page[0]!.seq === cursor + 1) page[0] = withCheckpoint(page[0]!, checkpoint)
      this.#cursor = page.at(-1)!.seq
      yield frames(page.filter(({ seq }) => seq <= endSeq))
    }
  }

  async #permitted(): Promise<boolean> {
    const check = this.#mayRead
    this.#mayRead = undefined
    return check ? check() : true
  }

  /** Whether something happened before a heartbeat fell due. */
  async #change(): Promise<boolean> {
    let timer: NodeJS.Timeout | undefined
    const changed = await new Promise<boolean>((resolve) => {
      this.#wake = () => resolve(true)
      timer = setTimeout(resolve, this.#services.limits.heartbeatMs, false)
    })
    clearTimeout(timer)
    // An announcement can be lost, and a connection pooler may pass on none.
    if (!changed) this.#services.feeds.refresh(this.#request.threadId)
    return changed
  }
}
