import {
  ChatError,
  type ChatClient,
  type ChatSnapshot,
  type Interrupt,
  type Result,
  type ThreadDirectory,
} from '../index.ts'
import type { Dispatch } from './handles.ts'
import { hold } from './hold.ts'

/** What a client knows about its thread's interrupts, which is newer than any list. */
export type Known = Pick<ChatSnapshot, 'interrupts' | 'decisions'>

interface Visit {
  client: ChatClient
  /** Commands under way. The client is connected only while there are some. */
  busy: number
  /** Whether it loaded staged answers that the list did not show. Unknown until it has connected. */
  surprised?: boolean
}

/** Whether the client holds an answer or a dismissal that has not reached the server. */
function holdsUnsent(client: ChatClient): boolean {
  const { interrupts, decisions } = client.getSnapshot()
  return (
    interrupts.some(({ status }) => status === 'staged' || status === 'failed') ||
    decisions.some(({ status, settledBy }) => status === 'superseded' && !settledBy)
  )
}

/** A server's list knows nothing of the answers that were staged in this browser before a reload. */
function hidesStaged(client: ChatClient, shown: Interrupt[]): boolean {
  const isShown = (key: string) => shown.some((one) => one.key === key && one.status === 'staged')
  return client.getSnapshot().interrupts.some(({ key, status }) => status === 'staged' && !isShown(key))
}

function lookAgain(): Result {
  const message = 'Part of this already has an answer, which is now shown. Check it, then answer again.'
  return { ok: false, error: new ChatError('invalid-command', message) }
}

/**
 * The clients through which the inbox answers threads that are not on screen. One is made for the first
 * answer, and kept while it holds any that is unsent: half of a batch, or one that failed.
 */
export class Visits {
  readonly #visits = new Map<string, Visit>()
  readonly #listeners = new Set<() => void>()
  #known: ReadonlyMap<string, Known> = new Map()

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener)
    return () => void this.#listeners.delete(listener)
  }

  readonly getKnown = (): ReadonlyMap<string, Known> => this.#known

  /** `refresh` brings the list up to date, and is awaited before the client's own knowledge is dropped. */
  dispatcher(home: ChatClient, threadId: string, shown: Interrupt[], refresh: () => Promise<void>): Dispatch {
    return async (command) => {
      const visit = this.#visits.get(threadId) ?? this.#open(home.forThread(threadId))
      const { client } = visit
      visit.busy++
      const release = hold(client)
      const unseen = visit.surprised === undefined
      let result = await client.connect()
      if (result.ok) {
        visit.surprised ??= hidesStaged(client, shown)
        // The command could complete the batch, and so send answers that were not on screen.
        result = unseen && visit.surprised ? lookAgain() : await command(client.interrupts)
      }
      this.#publish(client)
      await refresh()
      release()
      if (--visit.busy === 0 && !holdsUnsent(client)) this.#close(client)
      return result
    }
  }

  #open(client: ChatClient): Visit {
    const visit = { client, busy: 0 }
    this.#visits.set(client.threadId, visit)
    client.subscribe(() => this.#publish(client))
    return visit
  }

  #close(client: ChatClient): void {
    client.dispose()
    this.#visits.delete(client.threadId)
    this.#setKnown(client.threadId, undefined)
  }

  #publish(client: ChatClient): void {
    const { interrupts, decisions } = client.getSnapshot()
    const known = this.#known.get(client.threadId)
    if (known?.interrupts === interrupts && known.decisions === decisions) return
    if (this.#visits.get(client.threadId)?.client === client) {
      this.#setKnown(client.threadId, { interrupts, decisions })
    }
  }

  #setKnown(threadId: string, known: Known | undefined): void {
    const next = new Map(this.#known)
    if (known) next.set(threadId, known)
    else next.delete(threadId)
    this.#known = next
    for (const listener of this.#listeners) listener()
  }
}

// Outside React, so that half a batch outlives the inbox that it was answered in.
const visits = new WeakMap<ThreadDirectory, Visits>()

export function visitsOf(directory: ThreadDirectory): Visits {
  const found = visits.get(directory) ?? new Visits()
  visits.set(directory, found)
  return found
}
