// Where the browser refuses a lock, it refuses storage too. Each tab is then on its own, and leads.
import { deleteDB, openDB } from 'idb'
import type { Lock } from './tabs.ts'

const noLock = () => {}

export const webLock: Lock = (name, request) =>
  new Promise((resolve) => {
    const hold = () => new Promise<void>((release) => resolve(release))
    const { signal } = request
    navigator.locks
      .request(name, { ifAvailable: true }, async (lock) => {
        if (lock) return hold()
        request.onWait()
        await navigator.locks.request(name, { signal }, hold)
      })
      .catch(() => resolve(signal.aborted ? undefined : noLock))
  })

/** Only the first in line is told that it is blocked. The others conclude it after this long. */
const assumeWaitingMs = 1000

/**
 * For an insecure origin, which has no Web Locks. An open database cannot be deleted, requests for
 * one queue in order, and the browser closes what a dead tab had open. So whoever creates an empty
 * database holds a lock, with no lease that a throttled tab could let run out.
 */
export const databaseLock: Lock = (name, request) =>
  new Promise((resolve) => {
    const onWait = () => request.onWait()
    const timer = setTimeout(onWait, assumeWaitingMs)
    // IndexedDB cannot cancel a waiting request, so an aborted one releases the lock as soon as it gets it.
    const leave = () => resolve(undefined)
    request.signal.addEventListener('abort', leave)

    async function acquire() {
      while (!request.signal.aborted) {
        let created = false
        const [, database] = await Promise.all([
          deleteDB(name, { blocked: onWait }),
          openDB(name, 1, { upgrade: () => (created = true) }),
        ])
        if (created && !request.signal.aborted) return () => database.close()
        database.close()
      }
      return undefined
    }

    void acquire()
      .then(resolve, () => resolve(noLock))
      .finally(() => {
        clearTimeout(timer)
        request.signal.removeEventListener('abort', leave)
      })
  })
