import type { ChatClient } from '../index.ts'

const users = new WeakMap<ChatClient, number>()

function count(client: ChatClient, change: number): void {
  users.set(client, (users.get(client) ?? 0) + change)
}

/** Keeps `client` connected until the returned function is called, and every other user has let go too. */
export function hold(client: ChatClient): () => void {
  count(client, 1)
  void client.connect()
  return () => {
    count(client, -1)
    // A remount, such as StrictMode's, takes hold again before this runs, and so keeps its connection.
    queueMicrotask(() => {
      if (!users.get(client)) client.disconnect()
    })
  }
}
