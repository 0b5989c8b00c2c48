// One browser's storage, as its tabs see it: each access takes time, and a killed tab does no more.
import { createStorage } from '../../packages/client/src/storage/create-storage.ts'
import { memoryStore } from '../../packages/client/src/storage/memory-store.ts'
import { memoryTabs } from '../../packages/client/src/storage/memory-tabs.ts'
import { sleep } from './network.ts'
import type { Random } from './random.ts'

/** While `isFull` says so, writes fail. */
export function device(random: Random, isFull: () => boolean) {
  const [store, tabs] = [memoryStore(), memoryTabs()]

  const update: typeof store.update = (threadId, decide, durable) => {
    if (isFull()) throw new DOMException('', 'QuotaExceededError')
    // These logs are too short to be compacted, unless one is said to be long.
    const padding = random.chance(0.1) ? 2 ** 30 : 0
    return store.update(threadId, (head) => decide(head && { ...head, size: head.size + padding }), durable)
  }

  return (killed: AbortSignal) => {
    const slow =
      (access) =>
      async (...args) => {
        if (random.chance(0.5)) await sleep(random.below(8))
        killed.throwIfAborted()
        return access(...args)
      }
    return createStorage(
      { ...store, head: slow(store.head), read: slow(store.read), update: slow(update) },
      {
        lock: tabs.lock,
        join(onMessage) {
          const channel = tabs.join(onMessage)
          return { ...channel, post: (envelope) => killed.aborted || channel.post(envelope) }
        },
      },
    )
  }
}
