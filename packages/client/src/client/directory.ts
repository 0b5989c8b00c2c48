import type { ThreadDirectory } from '../directory.ts'

/** React keys its caches on a directory, so each pair has one object. */
const pairs = new WeakMap<ThreadDirectory, WeakMap<ThreadDirectory, ThreadDirectory>>()

/** The server's directory if there is one. Deleting a thread there must not leave it readable in the browser. */
export function directoryOf(server?: ThreadDirectory, stored?: ThreadDirectory): ThreadDirectory | undefined {
  if (!server || !stored) return server ?? stored
  const byStore = pairs.get(server) ?? new WeakMap<ThreadDirectory, ThreadDirectory>()
  const both = byStore.get(stored) ?? {
    list: (page) => server.list(page),
    inbox: (page) => server.inbox(page),
    rename: (threadId, title) => server.rename(threadId, title),
    delete: (threadId) => server.delete(threadId).then(() => stored.delete(threadId)),
  }
  pairs.set(server, byStore.set(stored, both))
  return both
}
