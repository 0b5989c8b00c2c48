// A requester and three managers on their own devices, on an unreliable network, with the real thread server.
import { ChatClient, serverTransport } from '@holdpoint/client'
import { approveShown, handlesOf, shownArguments } from '@holdpoint/client/internal'
import { approvalInterrupt, runEvents, toolCallEvents, toolResultEvent } from '@holdpoint/client/testing'
import { createThreadServer } from '@holdpoint/server'
import { sqliteStore } from '@holdpoint/server/sqlite'
import { afterEach, expect, test, vi } from 'vitest'
import { seed } from '../support/seed.ts'
import { settle } from './fake-time.ts'
import { network, type Weather } from './network.ts'
import { seededRandom, type Random } from './random.ts'

vi.mock('node:timers/promises', () => ({
  setImmediate: () => new Promise((resolve) => setTimeout(resolve)),
  setTimeout: (ms: number) => new Promise((resolve) => setTimeout(resolve, ms)),
}))

afterEach(() => {
  vi.useRealTimers()
  vi.restoreAllMocks()
})

const schedules = Math.ceil(Number(process.env.SCHEDULES ?? 400) / 40)
const managers = ['first', 'second', 'third']
const requiredFor = ({ amount }) => (amount > 50_000 ? 3 : amount > 10_000 ? 2 : 1)
/** The server retries a resume this often, so a quiet spell must be longer. */
const quietMs = 3000

function company(random: Random, weather: Weather) {
  const proposed = new Map<string, { amount: number }>()
  const ran: { call: string; args: { amount: number } }[] = []
  const errors: unknown[] = []
  const server = createThreadServer({
    store: sqliteStore({ path: ':memory:' }),
    authenticate: (request) => ({ userId: request.headers.get('x-user')! }),
    authorize: ({ user, action }) =>
      user.userId === 'requester' ? action !== 'answer' : ['read', 'answer'].includes(action),
    approvalRule: ({ interrupt }) => ({ required: requiredFor(interrupt.input) }),
    onError: (error) => errors.push(error),
    async *agent({ runId, resume }) {
      if (resume) {
        weather.note(`  agent gets ${JSON.stringify(resume)}`)
        for (const { interruptId: call, payload } of resume)
          if (payload?.approved) ran.push({ call, args: payload.editedArgs ?? proposed.get(call) })
        return yield* runEvents(
          { runId },
          resume.map(({ interruptId }) => toolResultEvent(interruptId, 'ok')),
        )
      }
      const calls = Array.from({ length: 1 + random.below(2) }, (_, index) => `pay-${proposed.size + index}`)
      for (const call of calls) proposed.set(call, { amount: random.pick([500, 20_000, 20_000, 90_000]) })
      yield* runEvents(
        { runId, interrupts: calls.map((id) => approvalInterrupt(id, { id, canEdit: true })) },
        calls.flatMap((id) => toolCallEvents(id, 'pay', proposed.get(id))),
      )
    },
  })
  const fetch = network(
    (url, { signal: _signal, ...init }) => server.fetch(new Request(url, init)),
    random,
    weather,
  )
  function device(user: string) {
    const transport = serverTransport({ baseUrl: 'http://127.0.0.1', headers: { 'x-user': user }, fetch })
    const chat = new ChatClient({
      threadId: 'thread',
      transport,
      reconnect: { attempts: 2, minDelayMs: 20, maxDelayMs: 100 },
    })
    void chat.connect()
    return chat
  }
  return { server, device, ran, errors }
}

async function play(random: Random, weather: Weather) {
  const { server, device, ran, errors } = company(random, weather)
  const devices = new Map([['requester', device('requester')]])
  /** Who clicked Approve, by the call and the arguments that were on their screen. */
  const approvers = new Map<string, Set<string>>()
  const unresolved = new Set<string>()

  function press(user: string, what: string, index = random.below(2)) {
    const chat = devices.get(user)!
    const card = handlesOf(chat, chat.getSnapshot().interrupts).at(-index)
    if (!card) return
    const editedArgs = what === 'edit' ? { amount: random.pick([400, 30_000, 70_000]) } : undefined
    const shown = `${card.id} ${JSON.stringify(editedArgs ?? shownArguments(card))}`
    if (what === 'edit' || what === 'approve')
      approvers.set(shown, (approvers.get(shown) ?? new Set()).add(user))
    const line = `${user}: ${what} ${shown} (${card.status}) at ${Date.now()}`
    weather.note(line)
    unresolved.add(line)
    const pressed = editedArgs
      ? card.approve({ editedArgs })
      : what === 'approve'
        ? approveShown(card)
        : card[what]()
    void pressed.then(({ error }) => {
      unresolved.delete(line)
      weather.note(`  ${line}: ${error?.code ?? 'ok'}`)
    })
  }

  try {
    void devices.get('requester')!.sendMessage('Pay')
    await settle(weather)
    for (const user of managers) devices.set(user, device(user))
    weather.trouble = random.pick([0, 0.1, 0.2])
    for (let steps = 6 + random.below(14); steps > 0; steps--) {
      const user = random.pick([...devices.keys()])
      const what = random.pick([
        ...Array(10).fill('approve'),
        'edit',
        'edit',
        'reload',
        'submit',
        'send',
        random.pick(['reject', 'cancel', 'dismiss']),
      ])
      if (what === 'send') void devices.get('requester')!.sendMessage('Pay more')
      else if (what !== 'reload') press(user, what)
      else {
        devices.get(user)!.dispose()
        devices.set(user, device(user))
      }
      await vi.advanceTimersByTimeAsync(random.pick([0, 2, 30, 100, 400]))
    }
    weather.trouble = 0
    weather.note('the network is sound again')
    for (const chat of devices.values()) void chat.connect()
    await settle(weather, quietMs)
    for (let round = 0; round < 30 && devices.get('requester')!.getSnapshot().interrupts.length; round++) {
      for (const index of [0, 1]) press(managers[round % 3]!, 'approve', index)
      await settle(weather, quietMs)
    }
    await settle(weather, 6000)

    expect([errors, [...unresolved]], 'server errors, and presses with no fate').toEqual([[], []])
    expect(new Set(ran.map(({ call }) => call)).size, 'calls that ran').toBe(ran.length)
    const listing = server.decisions({ limit: 100 })
    await settle(weather)
    const audit = (await listing).items.map(({ interrupt }) => interrupt)
    for (const { call, args } of ran) {
      const voters = [...(approvers.get(`${call} ${JSON.stringify(args)}`) ?? [])].filter(
        (user) => user !== 'requester',
      )
      const record = audit.find(({ id }) => id === call)!
      expect(voters.length, `managers who approved what ${call} ran with`).toBeGreaterThanOrEqual(
        Math.max(requiredFor(args), requiredFor(record.input)),
      )
      expect(record.answer!.payload.editedArgs ?? record.input, `the audit record of ${call}`).toEqual(args)
    }
    const approved = (decisions) =>
      decisions
        .filter(({ answer }) => answer?.payload?.approved)
        .map(({ id }) => id)
        .sort()
    const calls = ran.map(({ call }) => call).sort()
    expect(approved(audit), 'approvals in the audit trail').toEqual(calls)
    for (const [user, chat] of devices) {
      expect(chat.getSnapshot().interrupts, `the cards of ${user}`).toEqual([])
      expect(approved(chat.getSnapshot().decisions), `the approvals that ${user} sees`).toEqual(calls)
    }
    return ran.filter(({ args }) => requiredFor(args) > 1).length
  } finally {
    for (const chat of devices.values()) chat.dispose()
    void server.close()
    await settle(weather)
  }
}

test('no run starts without the votes that its rule required', { timeout: 3_600_000 }, async () => {
  let ranOnSeveralVotes = 0
  for (let schedule = seed; schedule < seed + schedules; schedule++) {
    const random = seededRandom(schedule)
    const story: string[] = []
    const weather = {
      trouble: 0,
      lastActive: 0,
      departures: [],
      note: (line) => void story.push(`${(weather.lastActive = Date.now())} ${line}`),
    }
    vi.useFakeTimers({ now: 0 })
    vi.spyOn(Math, 'random').mockImplementation(random.fraction)
    try {
      ranOnSeveralVotes += await play(random, weather)
    } catch (error) {
      error.message = `SEED=${schedule} SCHEDULES=1 ${error.message}\n${story.join('\n')}`
      throw error
    }
  }
  console.log(`${schedules} schedules`, { ranOnSeveralVotes })
  // The promise would also hold for a server that ran nothing.
  expect(ranOnSeveralVotes).toBeGreaterThanOrEqual(Math.floor(schedules / 4))
})
