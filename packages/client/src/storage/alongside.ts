import type { ThreadDirectory } from '../directory.ts'

/** Deleting a thread on the server must not leave it readable in the browser. */
export function alongside(stored: ThreadDirectory): (server: ThreadDirectory) => ThreadDirectory {
  // React keys its caches on a directory, so each server has one.
  const made = new WeakMap<ThreadDirectory, ThreadDirectory>()
  return (server) => {
    const both = made.get(server) ?? {
      list: (page) => server.list(page),
      inbox: (page) => server.inbox(page),
      rename: (threadId, title) => server.rename(threadId, title),
      answer: server.answer?.bind(server),
      dismiss: server.dismiss?.bind(server),
      forget: server.forget?.bind(server),
      delete: (threadId) => server.delete(threadId).then(() => stored.delete(threadId)),
    }
    made.set(server, both)
    return both
  }
}
