// The least that a client can be: its thread is a list of numbers. It shows what the tab logic
// promises to any host, under faults that a browser does not produce on demand.
import type { ChatError } from '@holdpoint/client'
import { createStorage, openerOf } from '../../../packages/client/src/storage/create-storage.ts'
import { memoryStore } from '../../../packages/client/src/storage/memory-store.ts'
import { memoryTabs } from '../../../packages/client/src/storage/memory-tabs.ts'

const recordOf = (numbers: number[]) => ({
  events: numbers.map((value) => ({ type: 'CUSTOM' as const, name: 'count', value })),
})
const numbersIn = (records) => records.flatMap((record) => record.events.map((event) => event.value))

/** Memory storage whose writes and reads can be made to fail, and whose messages can be lost. */
export function faultyStorage() {
  const [store, tabs] = [memoryStore(), memoryTabs()]
  const faults = {
    full: false,
    failOnce: false,
    unreadable: false,
    deaf: false,
    slow: undefined as Promise<void> | undefined,
    asleep: (_asleep: boolean) => {},
  }
  const writes: { whole: boolean; durable: boolean }[] = []
  const unlessUnreadable =
    (read) =>
    async (...args) => {
      if (faults.unreadable) throw new DOMException('', 'TimeoutError')
      return read(...args)
    }
  const parts = [
    {
      ...store,
      head: unlessUnreadable(store.head),
      read: unlessUnreadable(store.read),
      async update(threadId, decide, durable) {
        if (faults.slow) await faults.slow
        const fails = faults.full || faults.unreadable || faults.failOnce
        faults.failOnce = false
        if (fails) throw new DOMException('', 'QuotaExceededError')
        const noted = (head) => {
          const change = decide(head)
          if (change) writes.push({ whole: change.head.pieces === change.pieces.length, durable })
          return change
        }
        return store.update(threadId, noted, durable)
      },
    },
    {
      ...tabs,
      join: (onMessage) => tabs.join((envelope) => faults.deaf || onMessage(envelope)),
      watchPage: (onChange) => (faults.asleep = onChange),
    },
  ] as const
  const storage = { ...createStorage(...parts), open: openerOf(...parts) }
  const stored = async (threadId = 't') =>
    numbersIn((await store.read(threadId)).pieces.flatMap((piece) => JSON.parse(piece)))
  return { storage, store, faults, writes, stored }
}

export function counterTab(storage, threadId = 't', heard: unknown[] = []) {
  const tab = {
    numbers: [] as number[],
    leads: false,
    terms: 0,
    loads: 0,
    errors: [] as ChatError[],
    heard,
    /** The tab does not yield before this settles. */
    busy: Promise.resolve(),
    /** Appends the numbers that come next. */
    count(howMany = 1) {
      for (let i = 0; i < howMany; i++)
        tab.thread.append(recordOf([tab.numbers.push(tab.numbers.length + 1)]))
    },
    async command(howMany = 1) {
      await tab.thread.takeLead()
      if (!tab.leads) return false
      tab.count(howMany)
      await tab.thread.flush()
      return true
    },
    close() {
      tab.leads = false
      tab.thread.close()
    },
    thread: storage.open(threadId, {
      async load(records) {
        tab.loads++
        tab.numbers = numbersIn(records)
      },
      apply: (records) => void tab.numbers.push(...numbersIn(records)),
      records: () => [recordOf(tab.numbers)],
      snapshot: () => ({ messages: [], interrupts: [] }),
      followsServer: () => false,
      lead() {
        tab.leads = true
        tab.terms++
      },
      yieldLead: () => tab.busy.then(() => void (tab.leads = false)),
      hear: (message) => void tab.heard.push(message),
      fail: (error) => void tab.errors.push(error),
    }),
  }
  return tab
}

export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1)
