import { memoryStorage } from '@holdpoint/client/storage'
import { expect, test } from 'vitest'
import { payingServer } from '../react/paying-server.ts'

test.each(['has never connected', 'has disconnected'])(
  'a tab goes on following the server after a command from a client that %s',
  async (how) => {
    const { server } = payingServer()
    const storage = memoryStorage()
    const elsewhere = server.chat({ threadId: 't' })
    await elsewhere.sendMessage('a b')
    const [tab, background] = [1, 2].map(() => server.chat({ threadId: 't', storage }))
    if (how === 'has disconnected') await background.connect().then(() => background.disconnect())
    await tab.connect()
    expect(await background.interrupts.reject(tab.getSnapshot().interrupts[0].key)).toEqual({ ok: true })
    await elsewhere.interrupts.approveAll()
    await expect.poll(() => tab.getSnapshot().interrupts).toEqual([])
  },
)
