// The script of the test page: the public API, on `window`.
import { ChatClient, httpTransport, serverTransport } from '@holdpoint/client'
import { indexedDbStorage } from '@holdpoint/client/storage'

const storage = indexedDbStorage({ namespace: new URLSearchParams(location.search).get('user') ?? 'ada' })

/** Counts its runs in `localStorage`, which outlasts the page, and ends only when `finishTool` is called. */
function print() {
  localStorage.prints = Number(localStorage.prints ?? 0) + 1
  return new Promise((resolve) => Object.assign(window, { finishTool: resolve }))
}

function openChat({ threadId = 'thread', history = false, safeToRepeat = false } = {}) {
  const chat = new ChatClient({
    threadId,
    storage,
    transport: httpTransport({
      url: '/agent',
      history: history ? (id) => `/agent?threadId=${id}` : undefined,
    }),
    tools: { print: { description: 'Prints a receipt.', safeToRepeat, execute: print } },
  })
  Object.assign(window, { chat })
  return chat.connect()
}

const settled = (request: IDBRequest) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result)
    request.onerror = () => reject(request.error)
  })

Object.assign(window, {
  ChatClient,
  httpTransport,
  serverTransport,
  indexedDbStorage,
  storage,
  openChat,
  settled,
})
