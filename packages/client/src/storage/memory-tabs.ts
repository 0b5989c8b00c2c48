import type { Envelope, Lock, Tabs } from './tabs.ts'

function memoryLock(): Lock {
  /** For each thread, the holder and then those who wait. */
  const queues = new Map<string, Set<() => void>>()

  return (threadId, request) =>
    new Promise((resolve) => {
      const queue = queues.get(threadId) ?? new Set()
      const leave = () => {
        queue.delete(grant)
        resolve(undefined)
      }
      const release = () => {
        queue.delete(grant)
        const [next] = queue
        if (next) next()
        else queues.delete(threadId)
      }
      const grant = () => {
        request.signal.removeEventListener('abort', leave)
        resolve(release)
      }
      request.signal.addEventListener('abort', leave)
      queues.set(threadId, queue.add(grant))
      if (queue.size === 1) grant()
      else request.onWait()
    })
}

/** A lock and a channel within one process. As between real tabs, a message is a copy and takes a task. */
export function memoryTabs(): Tabs {
  const listeners = new Set<(envelope: Envelope) => void>()
  // Each timer takes the oldest task, since the fake timers of a test can fire out of order.
  const tasks: (() => void)[] = []
  const later = (task: () => void) => {
    tasks.push(task)
    setTimeout(() => tasks.shift()!())
  }
  return {
    lock: memoryLock(),
    join(onMessage) {
      listeners.add(onMessage)
      return {
        post(envelope) {
          for (const listener of listeners) {
            if (listener === onMessage) continue
            const copy = structuredClone(envelope)
            later(() => listeners.has(listener) && listener(copy))
          }
        },
        drain: () => new Promise((resolve) => later(resolve)),
        close: () => listeners.delete(onMessage),
      }
    },
  }
}
