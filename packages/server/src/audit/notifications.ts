import { randomUUID } from 'node:crypto'
import type { Interrupt } from '@holdpoint/client'
import type { ThreadServerOptions } from '../options.ts'
import type { Tables, ThreadRow } from '../store/tables.ts'

/** One call of one of the app's callbacks. */
export interface Notice {
  id: string
  threadId: string
  callback: 'onInterrupt' | 'onDecision'
  /** The callback's argument, as JSON. */
  item: string
}

type Options = Pick<ThreadServerOptions, Notice['callback']> & {
  leaseMs: number
  onError: (error: unknown) => void
  onBackgroundError: (error: unknown) => void
}

/**
 * Calls `onInterrupt` and `onDecision`. A notice is stored with the change that it tells of, and removed when its
 * callback has returned. Its server holds it under a lease, so any server calls again for one that has died.
 */
export class Notifications {
  readonly #tables: Tables
  readonly #options: Options
  /** The calls under way, by the notice's id. */
  readonly #calls = new Map<string, Promise<void>>()

  constructor(tables: Tables, options: Options) {
    this.#tables = tables
    this.#options = options
  }

  prepare(
    { id: threadId, ownerId, title }: ThreadRow,
    { asked, decided }: Record<'asked' | 'decided', Interrupt[]>,
  ): Notice[] {
    const noticesOf = (callback: Notice['callback'], interrupts: Interrupt[], more?: object): Notice[] =>
      (this.#options[callback] ? interrupts : []).map((interrupt) => ({
        id: randomUUID(),
        threadId,
        callback,
        item: JSON.stringify({ threadId, ...more, ownerId, interrupt }),
      }))
    return [...noticesOf('onDecision', decided), ...noticesOf('onInterrupt', asked, { threadTitle: title })]
  }

  async store({ query, clock }: Tables, notices: Notice[]): Promise<void> {
    for (const { id, threadId, callback, item } of notices) {
      await query(
        `INSERT INTO holdpoint_notices (id, thread_id, callback, item, held_until) VALUES (?, ?, ?, ?, ${clock} + ?)`,
        [id, threadId, callback, item, this.#options.leaseMs],
      )
    }
  }

  /** Call it once the notices are committed. */
  deliver(notices: Notice[]): void {
    for (const notice of notices) {
      const call = this.#call(notice).catch(this.#options.onBackgroundError)
      this.#calls.set(
        notice.id,
        call.finally(() => this.#calls.delete(notice.id)),
      )
    }
  }

  /** Renews the leases of the calls under way, and takes over the notices whose lease has lapsed. */
  async sweep(): Promise<void> {
    const { query, clock, jsonList } = this.#tables
    const { leaseMs } = this.#options
    const callbacks = (['onInterrupt', 'onDecision'] as const).filter((name) => this.#options[name])
    if (callbacks.length === 0) return
    const hold = `UPDATE holdpoint_notices SET held_until = ${clock} + ? WHERE id IN (${jsonList})`
    if (this.#calls.size > 0) await query(hold, [leaseMs, JSON.stringify([...this.#calls.keys()])])
    const lapsed = await query<{ id: string }>(
      `SELECT id FROM holdpoint_notices WHERE held_until < ${clock} AND callback IN (${jsonList}) ORDER BY held_until LIMIT 100`,
      [JSON.stringify(callbacks)],
    )
    const ids = lapsed.map(({ id }) => id).filter((id) => !this.#calls.has(id))
    if (ids.length === 0) return
    const sql = `${hold} AND held_until < ${clock} RETURNING id, thread_id AS "threadId", callback, item`
    this.deliver(await query<Notice>(sql, [leaseMs, JSON.stringify(ids)]))
  }

  /** Resolves when the calls under way have returned. */
  async settled(): Promise<void> {
    await Promise.all(this.#calls.values())
  }

  async #call({ id, callback, item }: Notice): Promise<void> {
    try {
      await this.#options[callback]!(JSON.parse(item))
    } catch (error) {
      this.#options.onError(error)
    }
    await this.#tables.transaction(({ query }) => query('DELETE FROM holdpoint_notices WHERE id = ?', [id]))
  }
}

/** Nobody should be asked about a card of a deleted thread. Its decisions are still told. */
export async function dropInterruptNotices({ query }: Tables, threadId: string): Promise<void> {
  await query("DELETE FROM holdpoint_notices WHERE thread_id = ? AND callback = 'onInterrupt'", [threadId])
}
