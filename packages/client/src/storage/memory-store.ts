import { type Head, type LogStore, unwritten } from './store.ts'

export function memoryStore(): LogStore {
  const logs = new Map<string, { head: Head; pieces: string[] }>()
  return {
    head: async (threadId) => logs.get(threadId)?.head,
    heads: async () => Array.from(logs.values(), (log) => log.head),

    async read(threadId) {
      const log = logs.get(threadId)
      return { stamp: log?.head.stamp ?? unwritten, pieces: log?.pieces.slice() ?? [] }
    },

    async update(threadId, decide) {
      const log = logs.get(threadId)
      const change = decide(log?.head)
      if (!change) return false
      const pieces = log?.pieces ?? []
      pieces.length = change.head.pieces - change.pieces.length
      for (const piece of change.pieces) pieces.push(piece)
      logs.set(threadId, { head: change.head, pieces })
      return true
    },

    async remove(threadId) {
      if (threadId === undefined) logs.clear()
      else logs.delete(threadId)
    },
  }
}
