// The inbox with no React, against a thread server or browser storage.
import { ChatClient, serverTransport } from '@holdpoint/client'
import { inboxOf } from '@holdpoint/client/internal'
import { memoryStorage } from '@holdpoint/client/storage'
import { setTimeout as delay } from 'node:timers/promises'
import { describe, expect, onTestFinished, test } from 'vitest'
import { gate } from '../support/gate.ts'
import { payingServer } from './paying-server.ts'
import { askThree, clientOf } from './states.ts'

async function world(options = {}, serverOptions = {}) {
  const { server, paid } = payingServer(serverOptions)
  const network = { online: true, losesReply: false, signedOut: false, held: new Map() }
  async function fetch(url, init) {
    await network.held.get(init.method ?? 'GET')?.()
    if (!network.online) throw new TypeError('Failed to fetch')
    if (network.signedOut) return new Response('', { status: 401 })
    const response = await server.fetch(new Request(url, init))
    if (!network.losesReply || init.method !== 'POST') return response
    network.losesReply = false
    throw new TypeError('Failed to fetch')
  }
  const transport = serverTransport({ baseUrl: 'http://127.0.0.1', headers: { 'x-user': 'ann' }, fetch })
  const home = new ChatClient({ threadId: 'home', transport, ...options })
  onTestFinished(() => home.dispose())
  const inbox = inboxOf(home.threads)
  const source = {
    home,
    listed: [],
    refresh: async () => void (source.listed = (await home.threads.inbox()).items),
  }
  async function ask(threadId, text = threadId) {
    const other = server.chat({ threadId })
    await other.sendMessage(text)
    await source.refresh()
    return other
  }
  const cards = () => inbox.entries(source).map(({ interrupt }) => interrupt)
  const fates = () => inbox.outcomes().map(({ fate }) => fate)
  return { paid, network, home, inbox, source, ask, cards, fates }
}

describe('every press has a fate', () => {
  test('accepted, and shown until it is acknowledged', async () => {
    const { ask, cards, inbox, paid } = await world()
    await ask('a')
    expect(await cards()[0].approve()).toEqual({ ok: true })
    expect([cards(), paid]).toEqual([[], ['a']])
    expect(inbox.outcomes()).toMatchObject([
      { threadId: 'a', fate: 'accepted', interrupt: { answer: { by: 'ann' } } },
    ])
    inbox.outcomes()[0].acknowledge()
    expect([cards(), inbox.outcomes()]).toEqual([[], []])
  })

  test.each(['reject', 'approve'])('overruled, for a late %s', async (name) => {
    const { ask, cards, inbox } = await world()
    await (await ask('a')).interrupts.approveAll()
    expect((await cards()[0][name]()).error.code).toBe('already-answered')
    expect(inbox.outcomes()).toMatchObject([
      {
        fate: 'overruled',
        answer: { payload: { approved: name === 'approve' } },
        interrupt: { answer: { by: 'ann' } },
      },
    ])
  })

  test('closed, in a thread that was deleted elsewhere', async () => {
    const { ask, cards, fates, home } = await world()
    await ask('a')
    await home.threads.delete('a')
    expect((await cards()[0].approve()).ok).toBe(false)
    expect([cards(), fates()]).toEqual([[], ['closed']])
  })

  test('closed, in a deleted thread of which this browser has a copy', async () => {
    const { ask, cards, fates, home } = await world({ storage: memoryStorage() })
    const other = await ask('a')
    const copy = home.forThread('a')
    await copy.connect()
    await expect.poll(async () => (await home.options.storage.threads.inbox()).items).toHaveLength(1)
    copy.dispose()
    await other.threads.delete('a')
    expect((await cards()[0].approve()).ok).toBe(false)
    expect([cards(), fates()]).toEqual([[], ['closed']])
  })

  test('failed, for an edit that the tool refuses', async () => {
    const { ask, cards, inbox } = await world()
    await ask('a')
    await cards()[0].approve({ editedArgs: { amount: 500 } })
    await expect
      .poll(() => inbox.outcomes())
      .toMatchObject([{ fate: 'failed', call: { errorText: 'Over the limit.' } }])
  })

  test('refused with the reason, and the card is as it was', async () => {
    const { ask, cards, fates } = await world()
    await ask('a')
    expect((await cards()[0].respond({ approved: 'yes' })).error.message).toContain('must be true or false')
    expect([cards()[0].status, fates()]).toEqual(['pending', []])
  })

  test('kept, until the rest of its pause is answered', async () => {
    const { ask, cards, fates, paid } = await world()
    await ask('t', 'a b')
    await cards()[0].approve()
    expect([cards().length, fates(), paid]).toEqual([1, ['kept'], []])
    await cards()[0].reject()
    await expect.poll(() => [cards(), fates(), paid]).toEqual([[], ['accepted', 'accepted'], ['a']])
  })

  test('a dismissal reaches the server', async () => {
    const { ask, cards, fates, home } = await world()
    await ask('a')
    expect(await cards()[0].dismiss()).toEqual({ ok: true })
    expect([cards(), fates(), (await home.threads.inbox()).items]).toEqual([[], ['accepted'], []])
  })
})

describe('an answer in the inbox, to a card that has an unsent answer in its thread', () => {
  async function staged(name, options) {
    const made = await world({ storage: memoryStorage() }, options)
    await made.ask('t', 'a b')
    const thread = made.home.forThread('t')
    onTestFinished(() => thread.dispose())
    await thread.connect()
    const shown = () => thread.getSnapshot().interrupts
    const stage = () => thread.interrupts[name](shown()[0].key)
    return { ...made, thread, shown, stage }
  }

  test.each(['cancel', 'reject'])('takes the place of an earlier %s', async (name) => {
    const { stage, cards, fates, thread, shown, paid } = await staged(name)
    await stage()
    await delay(2)
    expect(await cards()[0].approve()).toEqual({ ok: true })
    expect(fates()).toEqual(['kept'])
    await expect.poll(() => shown()[0].answer.payload).toEqual({ approved: true })
    await thread.interrupts.reject(shown()[1].key)
    expect(paid).toEqual(['a'])
  })

  test.each(['cancel', 'reject'])(
    'is not said to be overruled by that %s once it has been paid',
    async (name) => {
      const { stage, cards, fates, paid } = await staged(name)
      await stage()
      await delay(2)
      await cards()[0].approve()
      await cards()[0].reject()
      await expect.poll(() => [fates(), paid]).toEqual([['accepted', 'accepted'], ['a']])
    },
  )

  test('leaves a cancellation that came after it', async () => {
    const { stage, cards, fates, thread, shown, paid, network } = await staged('cancel')
    network.online = false
    const approved = cards()[0].approve()
    await stage()
    network.online = true
    await approved
    expect(fates()).not.toContain('overruled')
    expect(shown()[0].answer.status).toBe('cancelled')
    await thread.interrupts.approve(shown()[1].key)
    expect(paid).toEqual(['b'])
  })
})

test('offline, a press shows at once, takes no second, and goes out when the network is back', async () => {
  const { ask, cards, network, paid, fates } = await world()
  for (const id of 'abcde') await ask(id)
  network.online = false
  const [first] = cards()
  const sent = cards().map((card) => card.approve())
  expect(cards().map(({ status }) => status)).toEqual(Array(5).fill('submitting'))
  expect([(await first.reject()).ok, (await cards()[0].reject()).ok]).toEqual([false, false])
  network.online = true
  await Promise.all(sent)
  expect([paid.map(String).sort().join(''), fates()]).toEqual(['abcde', Array(5).fill('accepted')])
})

describe('one press does not wipe out another on the same card', () => {
  /** Delays the requests of this method until `release`. `reached` resolves at the first of them. */
  function hold(network, method) {
    const [arrival, release] = [gate(), gate()]
    network.held.set(method, () => {
      arrival.open()
      return release.opened
    })
    return { reached: arrival.opened, release: release.open }
  }

  test('the card stays locked when the answer of someone else fails meanwhile', async () => {
    const { ask, cards, network, source } = await world()
    const other = await ask('crash')
    const posts = hold(network, 'POST')
    const first = cards()[0].reject()
    await other.interrupts.approveAll()
    await source.refresh()
    expect(source.listed[0].interrupt.status).toBe('failed')
    expect(cards()).toMatchObject([{ status: 'submitting', answer: { payload: { approved: false } } }])
    const second = cards()[0].cancel()
    posts.release()
    expect((await second).error?.code).toBe('already-answered')
    await first
  })

  test('a failed answer that is still being looked into leaves the next one its fate', async () => {
    const { ask, cards, network, source, inbox } = await world()
    await ask('crash')
    const { refresh } = source
    const listed = new Promise((resolve) => {
      source.refresh = async () => {
        await refresh()
        source.refresh = refresh
        resolve(hold(network, 'GET'))
      }
    })
    const first = cards()[0].approve()
    const reads = await listed
    await reads.reached
    const posts = hold(network, 'POST')
    const second = cards()[0].reject()
    reads.release()
    await first
    posts.release()
    expect(await second).toEqual({ ok: true })
    expect(inbox.outcomes()).toMatchObject([{ fate: 'accepted', answer: { payload: { approved: false } } }])
  })

  test('Retry does not repeat the old answer of a card that has a new one on its way', async () => {
    const { ask, cards, network, source, paid } = await world()
    await (await ask('t', 'crash b')).interrupts.approveAll()
    await source.refresh()
    const [crash, other] = cards()
    const posts = hold(network, 'POST')
    const presses = [crash.reject(), other.submit()]
    expect(cards().map(({ answer }) => answer.payload.approved)).toEqual([false, true])
    posts.release()
    await Promise.all(presses)
    await expect.poll(() => paid).toEqual(['b'])
  })
})

test('an answer whose reply was lost is paid once, and is not taken for that of someone else', async () => {
  const { ask, cards, network, paid, fates } = await world()
  await ask('a')
  network.losesReply = true
  expect(await cards()[0].approve()).toEqual({ ok: true })
  expect([paid, fates()]).toEqual([['a'], ['accepted']])
})

test('with autoSubmit off, an answer waits for submit', async () => {
  const { ask, cards, paid, fates } = await world({ autoSubmit: false })
  await ask('a')
  await cards()[0].approve()
  expect([cards()[0].status, paid]).toEqual(['staged', []])
  await cards()[0].submit()
  expect([paid, fates()]).toEqual([['a'], ['accepted']])
})

test.each([
  ['submit', ['pay']],
  ['approve', []],
])('after "Always allow" has failed twice, %s leaves %j allowed', async (name, allowed) => {
  const { ask, cards, network, paid, home } = await world({}, { approvalRule: () => ({ canRemember: true }) })
  await ask('a')
  network.signedOut = true
  expect((await cards()[0].approve({ remember: true })).ok).toBe(false)
  expect((await cards()[0].submit()).ok).toBe(false)
  network.signedOut = false
  expect(await cards()[0][name]()).toEqual({ ok: true })
  const thread = home.forThread('a')
  onTestFinished(() => thread.dispose())
  await thread.connect()
  expect([paid, thread.getSnapshot().remembered ?? []]).toEqual([['a'], allowed])
})

describe('an answer that was staged in the inbox, and then changed in its thread', () => {
  async function changed(change, { listsBetween = true } = {}) {
    const { client: home, agent } = clientOf(askThree, { storage: memoryStorage() })
    const thread = home.forThread('t')
    onTestFinished(() => [home, thread].forEach((client) => client.dispose()))
    const inbox = inboxOf(home.threads)
    const source = { home, listed: [], refresh: async () => {} }
    const stored = async () => (await home.threads.inbox()).items
    const cards = () => inbox.entries(source).map(({ interrupt }) => interrupt)
    async function list() {
      source.listed = await stored()
      return cards()
    }
    const firstStored = async () => (await stored())[0]?.interrupt
    await thread.connect()
    await thread.sendMessage('go')
    await expect.poll(stored).toHaveLength(3)
    thread.disconnect()
    // These handles were all drawn before any of the presses.
    const [first, second] = await list()
    expect([await first.reject(), await second.reject()]).toEqual([{ ok: true }, { ok: true }])
    await expect.poll(async () => (await stored())[1].interrupt.status).toBe('staged')
    if (listsBetween) await list()
    await thread.connect()
    await thread.interrupts.undo(first.key)
    await change?.(thread.interrupts, first.key)
    await expect.poll(firstStored).toEqual(thread.getSnapshot().interrupts[0])
    thread.disconnect()
    return { agent, cards, list }
  }
  const approve = (interrupts, key) => interrupts.approve(key)

  test.each([true, false])('shows as the list has it, and goes out so (%#)', async (listsBetween) => {
    const { agent, list } = await changed(approve, { listsBetween })
    const cards = await list()
    expect(cards[0].answer.payload).toEqual({ approved: true })
    expect(await cards[2].reject()).toEqual({ ok: true })
    expect(agent.executions).toHaveLength(1)
  })

  test('shows as open after Undo', async () => {
    const { list } = await changed()
    expect((await list()).map(({ status }) => status)).toEqual(['pending', 'staged', 'pending'])
  })

  test('is shown before it goes out, if the list is older', async () => {
    const { agent, cards } = await changed(approve)
    expect(cards()[0].answer.payload).toEqual({ approved: false })
    expect((await cards()[2].reject()).error?.message).toContain('already has an answer')
    expect([cards()[0].answer.payload, agent.requests.length]).toEqual([{ approved: true }, 1])
    expect(await cards()[2].reject()).toEqual({ ok: true })
    expect(agent.executions).toHaveLength(1)
  })
})
