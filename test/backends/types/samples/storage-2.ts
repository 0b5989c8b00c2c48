import { indexedDbStorage } from '@holdpoint/client/storage'

const storage = indexedDbStorage({ namespace: 'ada' })

const page = await storage.threads.list({ limit: 20 }) // newest first: { id, title, updatedAt, waiting }
if (page.next) await storage.threads.list({ cursor: page.next })
await storage.threads.inbox() // the open interrupts of every thread
await storage.threads.rename('support', 'Refund for order 7')
await storage.threads.delete('support')
await storage.clear() // every thread in the namespace: on sign-out, after `dispose()`
