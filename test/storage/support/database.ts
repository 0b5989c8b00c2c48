// Plain IndexedDB, for `page.evaluate`: what is on disk, seen without the code under test.

export interface Dump {
  version: number
  heads: unknown[]
  pieces: [key: unknown, text: string][]
}

export async function dumpDatabase(): Promise<Dump> {
  const database = await settled(indexedDB.open('holdpoint:ada'))
  const transaction = database.transaction(['heads', 'pieces'])
  const [heads, keys, texts] = await Promise.all([
    settled(transaction.objectStore('heads').getAll()),
    settled(transaction.objectStore('pieces').getAllKeys()),
    settled(transaction.objectStore('pieces').getAll()),
  ])
  database.close()
  return { version: database.version, heads, pieces: keys.map((key, index) => [key, texts[index]]) }
}

export async function restoreDatabase({ version, heads, pieces }: Dump): Promise<void> {
  await settled(indexedDB.deleteDatabase('holdpoint:ada'))
  const opening = indexedDB.open('holdpoint:ada', version)
  opening.onupgradeneeded = () => {
    const headStore = opening.result.createObjectStore('heads', { keyPath: 'id' })
    const pieceStore = opening.result.createObjectStore('pieces')
    for (const head of heads) headStore.put(head)
    for (const [key, text] of pieces) pieceStore.put(text, key)
  }
  ;(await settled(opening)).close()
}

/** Keeps a transaction open, so that every other one waits until `window.holding` is false. */
export async function holdTransaction(name: string): Promise<void> {
  // The demo's page has no `settled`.
  const opening = indexedDB.open(name)
  await new Promise((resolve) => opening.addEventListener('success', resolve))
  const heads = opening.result.transaction('heads', 'readwrite').objectStore('heads')
  const keepBusy = () => window.holding && heads.count().addEventListener('success', keepBusy)
  window.holding = true
  keepBusy()
}
