// Counts the disposed clients that something still holds on to. It needs a process with `gc` exposed.
import { setTimeout } from 'node:timers/promises'
import { ChatClient, httpTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { url } from './clients/driver.ts'
import { succeed } from './clients/holdpoint.ts'
import { sseChunks, sseResponse } from './workloads/bytes.ts'
import { runFinished, runStarted, textEvents, threadId } from './workloads/turns.ts'

const CLIENTS = 20

/** It outlives the clients, as it would in an app. Were it not global, it could be collected with them. */
const { storage } = Object.assign(globalThis, { storage: memoryStorage() })

/** Gives a client every reason to stay alive: an open stream, a timer, a subscriber and shared storage. */
async function useAndDispose(): Promise<WeakRef<object>[]> {
  const interrupts = [
    { id: 'i', reason: 'confirmation', expiresAt: new Date(Date.now() + 3_600_000).toISOString() },
  ]
  const events = [
    runStarted('r'),
    ...textEvents('m', ['Sure?']),
    runFinished('r', { type: 'interrupt', interrupts }),
  ]
  const chunks = sseChunks(events)
  let reads = 0
  const stayOpen = () => new Promise<void>((resolve) => reads++ < chunks.length && resolve())
  const fetch = () => Promise.resolve(sseResponse(chunks, stayOpen))
  const chat = new ChatClient({
    threadId,
    storage,
    transport: httpTransport({ url, fetch, history: () => url, quietMs: 10 }),
  })
  chat.subscribe(() => chat.getSnapshot())
  await succeed(chat.connect())
  const [message] = chat.getSnapshot().messages
  chat.dispose()
  // The message shows that the thread went too, and not only the object in front of it.
  return [new WeakRef(chat), new WeakRef(message!)]
}

const references: WeakRef<object>[][] = []
for (let i = 0; i < CLIENTS; i++) references.push(await useAndDispose())
for (let pass = 0; pass < 3; pass++) {
  await setTimeout(100)
  gc!()
}
const kept = references.filter((ofClient) => ofClient.some((reference) => reference.deref())).length
process.stdout.write(JSON.stringify({ disposed: CLIENTS, kept }), () => process.exit())
