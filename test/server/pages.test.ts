import { ChatClient, serverTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { textEvents } from '@holdpoint/client/testing'
import fc from 'fast-check'
import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { seed } from '../support/seed.ts'
import { answer, listen, ofType, refusalOf, userMessage } from './support/api.ts'
import { finished, onBothStores, refundAgent, serve, started } from './support/harness.ts'
import { moves, scriptedAgent } from './support/scripted-thread.ts'
import { watchedStore } from './support/watched-store.ts'

const soon = (check) => vi.waitFor(check, { timeout: 10_000, interval: 2 })
const textsOf = (chat) => chat.getSnapshot().messages.map(({ parts }) => parts[0].text)
const threadOf = (chat) => ({ ...chat.getSnapshot(), connection: undefined, error: undefined })

/** A server with a scripted agent, and clients of its thread. `site.intercept` may answer or change their requests. */
function siteOn(db: string, options = {}) {
  const agent = scriptedAgent()
  const site = {
    agent,
    store: watchedStore(db),
    server: undefined,
    intercept: (_url: URL) => undefined,
    start() {
      site.server = serve('', agent, { store: (site.store = watchedStore(db)), ...options })
    },
    client(pageSize?: number, chatOptions = {}) {
      const fetch = async (address, init) => {
        const url = new URL(address)
        return site.intercept(url) ?? site.server.fetch(new Request(url, init))
      }
      const transport = serverTransport({
        baseUrl: 'http://127.0.0.1',
        headers: { 'x-user': 'ann' },
        fetch,
        pageSize,
      })
      const chat = new ChatClient({ threadId: 't', transport, ...chatOptions })
      onTestFinished(() => chat.dispose())
      return chat
    },
    async open(pageSize?: number, chatOptions = {}) {
      const chat = site.client(pageSize, chatOptions)
      expect(await chat.connect()).toEqual({ ok: true })
      return chat
    },
    /** Each turn is a message and a reply, and adds a key to the state. */
    async talk(turns: number) {
      agent.move = 'count'
      for (let turn = 0; turn < turns; turn++) await site.server.say(`Turn ${turn}`)
      agent.move = 'reply'
    },
  }
  site.start()
  return site
}

test(
  'any page size, loaded to the end, equals the whole thread, with the same cards at every step',
  { timeout: 600_000 },
  async () => {
    const step = fc.record({
      actor: fc.nat(2),
      action: fc.constantFrom(
        'go-on',
        'go-on',
        'go-on',
        'go-on',
        'deny',
        'deny',
        'regenerate',
        'edit',
        'switch',
      ),
      move: fc.constantFrom(...moves),
      at: fc.nat(30),
      reader: fc.option(fc.oneof(fc.constant('load'), fc.integer({ min: 1, max: 6 }))),
    })
    let partialViews = 0

    async function act(chat, { action, at }) {
      const { interrupts, messages } = chat.getSnapshot()
      const pick = (list) => list[at % list.length]
      const asked = pick(messages.filter(({ role }) => role === 'user'))
      const fork = pick(messages.filter(({ branches }) => branches))
      if (interrupts.length > 0)
        return Promise.all(
          interrupts.map(({ key }) => chat.interrupts[action === 'deny' ? 'reject' : 'approve'](key)),
        )
      if (action === 'regenerate' && asked) return chat.regenerate(asked.id)
      if (action === 'edit' && asked) return chat.sendMessage({ text: 'Edited', replaces: asked.id })
      if (action === 'switch' && fork) await chat.selectBranch(pick(fork.branches.runIds))
      return chat.sendMessage('Go on')
    }

    async function check(steps) {
      const site = siteOn(':memory:')
      const whole = await site.open()
      const paged = []
      const settled = new Set<string>()
      const revived = []
      for (const { actor, move, reader, ...rest } of steps) {
        site.agent.move = move
        const loading = reader === 'load' && Promise.all(paged.map((chat) => chat.loadOlder()))
        await act(paged.at(-actor) ?? whole, rest)
        for (const result of (await loading) || []) expect(result).toEqual({ ok: true })
        if (typeof reader === 'number') {
          const chat = site.client(reader)
          chat.subscribe(({ interrupts }) =>
            revived.push(...interrupts.filter(({ key }) => settled.has(key))),
          )
          await chat.connect()
          const { hasOlder, messages } = chat.getSnapshot()
          if (hasOlder) expect(messages.length).toBeGreaterThanOrEqual(reader)
          paged.push(chat)
        }
        const { runId } = await site.server.status()
        await soon(() => {
          const truth = whole.getSnapshot()
          expect(truth.runs.at(-1)).toMatchObject({ id: runId, status: expect.not.stringMatching('running') })
          for (const chat of paged) {
            const { interrupts, state, status, runs, messages } = chat.getSnapshot()
            expect({ interrupts, state, status }).toEqual({
              interrupts: truth.interrupts,
              state: truth.state,
              status: truth.status,
            })
            expect(runs).toEqual(truth.runs.slice(-runs.length))
            expect(messages.map(({ id }) => id)).toEqual(
              truth.messages.slice(-messages.length).map(({ id }) => id),
            )
          }
        })
        for (const { key } of whole.getSnapshot().decisions) settled.add(key)
        partialViews += paged.filter((chat) => chat.getSnapshot().hasOlder).length
      }
      for (const chat of paged) {
        while (chat.getSnapshot().hasOlder) {
          expect(await chat.loadOlder()).toEqual({ ok: true })
          expect(chat.getSnapshot().interrupts).toEqual(whole.getSnapshot().interrupts)
        }
        expect(threadOf(chat)).toEqual(threadOf(whole))
      }
      expect(revived).toEqual([])
      for (const chat of [whole, ...paged]) chat.dispose()
      await site.server.close()
    }

    const steps = fc.array(step, { minLength: 10, maxLength: 18 })
    await fc.assert(fc.asyncProperty(steps, check), {
      seed,
      numRuns: Number(process.env.RUNS ?? 12),
      endOnFailure: true,
    })
    expect(partialViews).toBeGreaterThan(20)
  },
)

onBothStores('checkpoints', (newDb) => {
  test('let a cold server open a page and give its status from the end of the log, and are made again', async () => {
    const site = siteOn(await newDb())
    // The first message makes the thread too large to be folded whole for its status.
    await site.server.say('x'.repeat(300_000))
    await site.talk(8)
    site.agent.move = 'ask'
    await site.server.say('Pay')
    const truth = (await site.open()).getSnapshot()

    async function openCold() {
      await site.server.close()
      site.start()
      const { messages, interrupts, state, hasOlder } = (await site.open(4)).getSnapshot()
      expect({ messages, interrupts, state, hasOlder }).toEqual({
        messages: truth.messages.slice(-messages.length),
        interrupts: truth.interrupts,
        state: truth.state,
        hasOlder: true,
      })
      expect(messages.length).toBeLessThan(10)
      expect((await site.server.status()).answerable).toEqual([interrupts[0].key])
      return site.store.longestText > 300_000 ? 'read from its start' : 'read from a checkpoint'
    }
    expect(await openCold()).toBe('read from a checkpoint')
    for (const damage of [
      `checkpoint = '{"state":{"forged":true}}'`,
      'checkpoint_version = 99',
      'checkpoint = NULL, checkpoint_sum = NULL, checkpoint_version = NULL, checkpoint_messages = NULL',
    ]) {
      await site.store.query(`UPDATE holdpoint_runs SET ${damage}`)
      expect([await openCold(), await openCold()]).toEqual(['read from its start', 'read from a checkpoint'])
    }
  })
})

describe('pages', () => {
  test('an older page ends with the start of the run that it leads up to, and a bad request gets 400', async () => {
    const site = siteOn(':memory:')
    await site.talk(6)
    const starts = ofType(await site.server.history(), 'RUN_STARTED')
    const get = (query) => site.server.call('GET', `/threads/t/events?${query}`)
    const page = await listen(await get(`before=${starts[4].runId}&messages=3`)).done
    expect(ofType(page, 'RUN_STARTED').map(({ runId }) => runId)).toEqual(
      starts.slice(2, 5).map(({ runId }) => runId),
    )
    expect(page.at(-1)).toEqual(starts[4])
    for (const [query, cause] of [
      ['before=nothing', 'before'],
      ['before=', 'before'],
      ['messages=0', 'messages'],
      ['messages=ten', 'messages'],
    ])
      expect(await refusalOf(get(query))).toMatchObject({
        status: 400,
        message: expect.stringContaining(cause),
      })
    expect(
      (await site.server.as('bob').call('GET', `/threads/t/events?before=${starts[4].runId}`)).status,
    ).toBe(403)
    expect(() => site.client(0)).toThrow('pageSize')
  })

  test('a chain of approvals with no message in between opens in pages too', async () => {
    const site = siteOn(':memory:')
    site.agent.move = 'ask'
    let pause = await site.server.say('Pay everyone')
    for (let link = 0; link < 10; link++) pause = await site.server.resume(pause)
    const diagnostics = []
    const chat = await site.open(2, {
      onDiagnostic: (diagnostic) => diagnostics.push(diagnostic),
      strict: true,
    })
    expect(chat.getSnapshot()).toMatchObject({ hasOlder: true, interrupts: [{ toolName: 'pay' }] })
    expect(chat.getSnapshot().runs.length).toBeLessThan(4)
    await chat.loadOlder()
    await chat.loadOlder({ all: true })
    expect([chat.getSnapshot().decisions.length, diagnostics]).toEqual([10, []])
  })

  test('a card that failed answers have left open is in the smallest page', async () => {
    const site = siteOn(':memory:')
    await site.talk(2)
    site.agent.move = 'ask'
    await site.server.say('Pay')
    site.agent.move = 'fail'
    for (let attempt = 0; attempt < 3; attempt++)
      await site.server.run({ resume: [answer('ask0')], messages: [userMessage('Please')] })
    expect((await site.open(1)).getSnapshot()).toMatchObject({
      hasOlder: true,
      interrupts: [{ status: 'failed' }],
    })
  })

  test('the result of an older call does not settle a later card with the same call id', async () => {
    const site = siteOn(':memory:', { agent: refundAgent() })
    await site.server.resume(await site.server.say('Refund'))
    await site.server.say('Again')
    expect((await site.open(1)).getSnapshot()).toMatchObject({
      hasOlder: true,
      interrupts: [{ status: 'pending' }],
    })
  })

  test('a page that starts on a later branch forks from that branch', async () => {
    const site = siteOn(':memory:')
    const whole = await site.open()
    await whole.sendMessage('First')
    await whole.sendMessage({ text: 'Edited', replaces: whole.getSnapshot().messages[0].id })
    await site.talk(4)
    const chat = await site.open(2)
    await chat.regenerate()
    const texts = textsOf(await site.open())
    expect([texts[0], texts.length, chat.getSnapshot().hasOlder]).toEqual(['Edited', 10, true])
  })

  test('a server that knows no pages gives the whole thread', async () => {
    const site = siteOn(':memory:')
    await site.talk(4)
    site.intercept = (url) => url.searchParams.delete('messages')
    const chat = await site.open(2)
    expect([threadOf(chat), await chat.loadOlder()]).toEqual([threadOf(await site.open()), { ok: true }])
  })

  test('a part is never exported as the whole, and a view of the past says that it is a part', async () => {
    const site = siteOn(':memory:')
    await site.talk(6)
    const chat = await site.open(2)
    expect(() => chat.exportHistory()).toThrow('loadOlder({ all: true })')
    expect(chat.viewAt(chat.getSnapshot().runs[0].id).hasOlder).toBe(true)
    await Promise.all([chat.loadOlder(), chat.loadOlder({ all: true })])
    expect(chat.exportHistory()).toEqual((await site.open()).exportHistory())
  })

  test('a page that fails or is cut short changes nothing, and can be asked for again', async () => {
    const site = siteOn(':memory:')
    site.agent.move = 'ask'
    const pause = await site.server.say('Pay')
    site.agent.move = 'reply'
    await site.server.resume(pause)
    await site.talk(4)
    const chat = await site.open(2)
    const before = threadOf(chat)
    const text = await (await site.server.call('GET', `/threads/t/events?before=${before.runs[0].id}`)).text()
    const cut = text.slice(0, text.indexOf('\n\n', text.indexOf('"interrupts"')) + 2)
    for (const response of [
      new Response('', { status: 503 }),
      new Response(cut, { headers: { 'content-type': 'text/event-stream' } }),
    ]) {
      site.intercept = () => response
      expect(await chat.loadOlder()).toMatchObject({ ok: false, error: { code: 'unavailable' } })
      expect(threadOf(chat)).toEqual(before)
    }
    site.intercept = () => undefined
    expect(await chat.loadOlder()).toEqual({ ok: true })
    expect(chat.getSnapshot().messages.length).toBeGreaterThan(before.messages.length)
  })

  test('a card about a call in an older page waits for that call, through a failed load', async () => {
    const site = siteOn(':memory:')
    site.agent.move = 'ask'
    const pause = await site.server.say('Pay')
    site.agent.move = 'reply'
    await site.server.resume(pause, { approved: false })
    await site.talk(4)
    const chat = await site.open(2)
    site.intercept = (url) => (url.searchParams.has('before') ? new Response('', { status: 503 }) : undefined)
    site.agent.move = 'ask-about-old-call'
    await site.server.say('Pay after all')
    await soon(() =>
      expect(chat.getSnapshot()).toMatchObject({ interrupts: [], error: { code: 'unavailable' } }),
    )
    expect(await chat.sendMessage('Hello?')).toMatchObject({ ok: false, error: { code: 'unavailable' } })
    site.intercept = () => undefined
    expect([await chat.retry(), chat.getSnapshot().error]).toEqual([{ ok: true }, undefined])
    const card = { toolName: 'pay', input: { to: `a-${pause[0].runId}` } }
    await soon(() => expect(chat.getSnapshot().interrupts).toMatchObject([card]))
    expect((await site.open(2)).getSnapshot().interrupts).toEqual(chat.getSnapshot().interrupts)
  })

  test('a page has the votes on its card, and the tools that were always allowed before it', async () => {
    let rule = { canRemember: true }
    const site = siteOn(':memory:', { approvalRule: () => rule })
    const whole = await site.open()
    site.agent.move = 'ask'
    await whole.sendMessage('Pay')
    site.agent.move = 'reply'
    const answer = { status: 'resolved', payload: { approved: true } }
    await site.server.call('POST', '/threads/t/answers', {
      key: whole.getSnapshot().interrupts[0].key,
      answer,
      remember: true,
    })
    await soon(() => expect(whole.getSnapshot().status).toBe('ready'))
    await site.talk(4)
    rule = { required: 2 }
    site.agent.move = 'ask'
    await whole.sendMessage('Pay more')
    await whole.interrupts.approve(whole.getSnapshot().interrupts[0].key)
    expect((await site.open(2)).getSnapshot()).toMatchObject({
      hasOlder: true,
      remembered: ['pay'],
      interrupts: [{ required: 2, votes: [{ by: 'ann' }], hasVoted: true }],
    })
  })

  test('a large state is not stored with every run', async () => {
    const site = siteOn(':memory:')
    const state = { text: 'x'.repeat(4000) }
    await site.server.say('Hi', { state })
    for (let turn = 0; turn < 12; turn++) await site.server.say('More')
    expect(await site.store.value('SELECT COUNT(checkpoint) FROM holdpoint_runs')).toBe(3)
    expect((await site.open(1)).getSnapshot()).toMatchObject({ hasOlder: true, state })
  })

  test('editing the first message that is loaded keeps the messages before it', async () => {
    const site = siteOn(':memory:')
    await site.talk(5)
    const chat = await site.open(2)
    const [first] = textsOf(chat)
    const all = textsOf(await site.open())
    await chat.sendMessage({ text: 'Edited', replaces: chat.getSnapshot().messages[0].id })
    expect(textsOf(await site.open()).slice(0, -1)).toEqual([...all.slice(0, all.indexOf(first)), 'Edited'])
  })

  test('storage keeps the pages that were loaded, and every tab gets them', async () => {
    const site = siteOn(':memory:')
    await site.talk(8)
    const storage = memoryStorage()
    const [first, second] = [await site.open(2, { storage }), await site.open(2, { storage })]
    const opened = textsOf(first).length
    expect(await second.loadOlder()).toEqual({ ok: true })
    await soon(() => expect(threadOf(first)).toEqual(threadOf(second)))
    const loaded = threadOf(second)
    expect([loaded.hasOlder, loaded.messages.length > opened]).toEqual([true, true])
    for (const tab of [first, second]) tab.dispose()

    const reloaded = await site.open(2, { storage })
    expect(threadOf(reloaded)).toEqual(loaded)
    await reloaded.loadOlder({ all: true })
    expect(threadOf(reloaded)).toEqual(threadOf(await site.open()))
  })

  test.each(['connects', 'starts offline'])(
    'a page that a server rendered goes on in a client that %s',
    async (how) => {
      const site = siteOn(':memory:')
      await site.talk(6)
      const initialSnapshot = JSON.parse(JSON.stringify((await site.open(2)).getSnapshot()))
      const chat = site.client(2, { initialSnapshot })
      expect(chat.getSnapshot().hasOlder).toBe(true)
      expect(() => chat.exportHistory()).toThrow('loadOlder')
      if (how === 'connects') await chat.connect()
      await chat.loadOlder({ all: true })
      const whole = await site.open()
      expect([textsOf(chat), chat.getSnapshot().state]).toEqual([textsOf(whole), whole.getSnapshot().state])
      expect(chat.getSnapshot().hasOlder).toBeUndefined()
    },
  )
})

test('a stored thread takes its title from its first message alone', async () => {
  const site = siteOn(':memory:')
  await site.talk(12)
  const storage = memoryStorage()
  const titles = async () => (await storage.threads.list()).items.map(({ title }) => title)
  const chat = await site.open(2, { storage })
  expect(chat.getSnapshot().hasOlder).toBe(true)
  await soon(async () => expect(await titles()).toHaveLength(1))
  expect(await titles()).toEqual([''])
  await chat.loadOlder({ all: true })
  await soon(async () => expect(await titles()).toEqual(['Turn 0']))
})

test.each([
  ['every reply', () => true],
  ['two replies far apart', (turn) => turn === 0 || turn === 6],
])(
  'where an agent gives %s the same id, an edit replaces the message that was picked',
  async (_which, reuses) => {
    for (const pageSize of [undefined, 8])
      for (const picked of [1, 7]) {
        const prompts = []
        const server = serve(':memory:', async function* (input) {
          const turn = prompts.push(input.messages.map(({ content }) => content)) - 1
          yield started(input)
          yield* textEvents(reuses(turn) ? 'same' : `reply-${turn}`, `Reply ${turn}`)
          yield finished(input)
        })
        for (let turn = 0; turn < 8; turn++) await server.say(`Turn ${turn}`)
        const fetch = (url, init) => server.fetch(new Request(url, init))
        const transport = serverTransport({
          baseUrl: 'http://127.0.0.1',
          headers: { 'x-user': 'ann' },
          fetch,
          pageSize,
        })
        const chat = new ChatClient({ threadId: 't', transport })
        onTestFinished(() => chat.dispose())
        await chat.connect()
        if (picked === 1) await chat.loadOlder({ all: true })
        const { id } = chat.getSnapshot().messages.find(({ parts }) => parts[0].text === `Turn ${picked}`)
        expect(await chat.sendMessage({ text: 'Edited', replaces: id })).toEqual({ ok: true })
        const expected = [...prompts[picked].slice(0, -1), 'Edited']
        expect([prompts.at(-1), textsOf(chat).slice(-3, -1)]).toEqual([expected, expected.slice(-2)])
      }
  },
)
