import { setTimeout as delay } from 'node:timers/promises'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { describeWithPostgres, queryPostgres, usePostgres } from '../support/postgres.ts'
import { seed } from '../support/seed.ts'
import { answer, eventually, interruptsOf, listen, ofType, textOf, userMessage } from './support/api.ts'
import { agentSaying, onBothStores, refundAgent, serve } from './support/harness.ts'
import { joined } from './support/joined.ts'
import { deployment, useBundle } from './support/processes.ts'

const program = useBundle('./server-process.ts', 'cjs')
const async = { prefer: 'respond-async' }
const until = (server, status, threadId?) =>
  eventually(async () => expect((await server.status(threadId)).status).toBe(status))

/** A person who wants one refund, and who decides each time to try again. */
class Customer {
  threadId = crypto.randomUUID()
  seen = []
  lastId = 0
  requested = []
  /** The events of the visit under way. */
  arriving = []

  /** Returns when the refund is made. Rejects when the server dies. */
  async visit(server) {
    const { threadId } = this
    const headers = { 'last-event-id': String(this.lastId) }
    const stream = listen(await server.call('GET', `/threads/${threadId}/events`, undefined, headers), {
      fromStart: false,
    })
    this.arriving = stream.events
    try {
      for (; ; await delay(25)) {
        const { status, runId, interrupts } = await server.status(threadId)
        if (status === 'ready' && runId) {
          const last = stream.events.at(-1) ?? this.seen.at(-1)
          if (last?.type === 'RUN_FINISHED' && last.runId === runId) return await stream.stop()
        } else if (status === 'ready')
          await this.#send(server, { messages: [userMessage('Refund order A-1001')] })
        else if (status === 'waiting' || status === 'error')
          await this.#send(server, { resume: interrupts.map(({ id }) => answer(id)) })
      }
    } finally {
      this.seen.push(...(await stream.done))
      this.arriving = []
      this.lastId = stream.ids.at(-1) ?? this.lastId
    }
  }

  async #send(server, input) {
    const runId = crypto.randomUUID()
    this.requested.push(runId)
    expect((await server.post({ threadId: this.threadId, runId, ...input }, async)).status).toBe(202)
  }
}

onBothStores('a server that is killed', (newDb) => {
  test(
    '20 times at random moments loses no event that a client saw, and refunds nothing twice',
    { timeout: 180_000 },
    async () => {
      const site = deployment(program, { db: await newDb(), graph: 'support' })
      const customers = Array.from({ length: 4 }, () => new Customer())
      const served = []
      async function keepBusy(server, slot) {
        for (;;) {
          await customers[slot].visit(server)
          served.push(customers[slot])
          customers[slot] = new Customer()
        }
      }
      const eventsSeen = () =>
        [...served, ...customers].reduce((sum, { seen, arriving }) => sum + seen.length + arriving.length, 0)
      // A moment is counted in events, so that a slow machine's kills do not all come before any refund.
      const moment = fc.record({
        events: fc.integer({ min: 1, max: 200 }),
        ms: fc.integer({ min: 0, max: 30 }),
      })
      for (const { events, ms } of fc.sample(fc.noBias(moment), { seed, numRuns: 20 })) {
        const server = await site.start()
        const target = eventsSeen() + events
        const visits = customers.map((_, slot) => keepBusy(server, slot).catch((error) => error))
        await eventually(() => expect(eventsSeen()).toBeGreaterThanOrEqual(target))
        await delay(ms)
        await server.kill()
        for (const error of await Promise.all(visits)) if (error.name !== 'TypeError') throw error
      }
      const server = await site.start()
      await Promise.all(customers.map((customer) => customer.visit(server)))

      let crashes = 0
      for (const { threadId, seen, requested } of [...served, ...customers]) {
        const history = await server.history(threadId)
        expect(joined(seen)).toEqual(joined(history))
        const starts = ofType(history, 'RUN_STARTED')
        expect(requested).toEqual(expect.arrayContaining(starts.map(({ runId }) => runId)))
        expect(site.ledger().filter((entry) => entry.threadId === threadId)).toMatchObject([
          { kind: 'refund', amount: 42.5 },
        ])
        // Even without the ledger's own guard, the tool ran no more often than a person said yes.
        const approvals = starts.filter(({ input }) => input.resume)
        expect(site.attempts().filter((line) => line.startsWith(threadId)).length).toBeLessThanOrEqual(
          approvals.length,
        )
        const errors = ofType(history, 'RUN_ERROR')
        expect(errors.filter(({ code }) => code !== 'outcome-unknown')).toEqual([])
        crashes += errors.length
      }
      // The kills did cut runs short, and refunds were made between them.
      expect(crashes).toBeGreaterThanOrEqual(20)
      expect(served.length).toBeGreaterThan(4)
    },
  )

  test('between a refund and its record reports outcome unknown, and leaves the decision to a person', async () => {
    const site = deployment(program, { db: await newDb(), graph: 'support' })
    const doomed = await site.start({ dieAfter: 'Arrived damaged' })
    const pause = await doomed.say('Refund order A-1001')
    await doomed.resume(pause).catch(() => {})
    await doomed.exited

    const server = await site.start()
    await until(server, 'error')
    expect((await server.status()).interrupts).toMatchObject([
      { status: 'failed', error: { message: expect.stringContaining('may or may not have happened') } },
    ])
    expect(site.attempts()).toHaveLength(1)
    expect(textOf(await server.resume(pause))).toContain('Refunded')
    expect([site.attempts().length, site.ledger().length]).toEqual([2, 1])
  })

  test('between a refund and its record says that it was paid, if the person then rejects it', async () => {
    const site = deployment(program, { db: await newDb(), graph: 'support' })
    const doomed = await site.start({ dieAfter: 'Arrived damaged' })
    const pause = await doomed.say('Refund order A-1001')
    await doomed.resume(pause).catch(() => {})
    await doomed.exited

    const server = await site.start()
    await until(server, 'error')
    expect(textOf(await server.resume(pause, { approved: false }))).toMatch(
      /^Order A-1001 was refunded \$42.50/,
    )
    expect(site.attempts()).toHaveLength(1)
  })

  test('at a breakpoint runs the next step once when it is resumed', async () => {
    const site = deployment(program, { db: await newDb(), graph: 'release' })
    const first = await site.start()
    const pause = await first.say('Release 2.4.0')
    await first.kill()
    const server = await site.start()
    expect(textOf(await server.resume(pause, true))).toBe('Deployed version 2.4.0.')
    expect([site.attempts().length, (await server.status()).status]).toEqual([1, 'ready'])
  })

  test('during a rollback keeps only the progress made before the failure, and finishes undoing in reverse', async () => {
    const site = deployment(program, { db: await newDb(), graph: 'batch' })
    const doomed = await site.start({ dieAfter: 'Undone: Bank fee' })
    await doomed.resume(await doomed.say('Pay out 5 suppliers'), true)
    await doomed.exited

    const server = await site.start()
    await until(server, 'error')
    const progress = { iteration: 3, paid: ['Alder Paper', 'Birch Freight', 'Cedar Print'] }
    const state = async () => ofType(await server.history(), 'STATE_SNAPSHOT').at(-1).snapshot
    expect(await state()).toMatchObject(progress)
    expect(textOf(await server.run({}))).toContain('That payment was undone')
    expect(await state()).toMatchObject({ ...progress, undo: [] })
    expect(
      site
        .ledger()
        .slice(6)
        .map(({ reference, note, amount }) => `${reference} ${note} ${amount}`),
    ).toEqual([
      'Dogwood Labels Invoice 250',
      'Dogwood Labels Bank fee 1.5',
      'Dogwood Labels Undone: Bank fee -1.5',
      'Dogwood Labels Undone: Invoice -250',
    ])
    // Only the step that the kill cut short was tried again.
    expect(site.attempts().filter((line, index, lines) => lines.indexOf(line) < index)).toEqual([
      't Dogwood Labels Undone: Bank fee',
    ])
  })
})

describeWithPostgres('servers that share one PostgreSQL', () => {
  const newDb = usePostgres()

  test('50 resumes at once over two processes run the tool once, and a subscriber on either sees all of it', async () => {
    const site = deployment(program, { db: await newDb(), graph: 'support', leaseMs: 30_000 })
    const servers = [await site.start(), await site.start()]
    const subscribers = await Promise.all(servers.map((server) => server.follow()))
    const pause = await servers[0].say('Refund order A-1001')
    const resume = [answer(interruptsOf(pause)[0].id)]
    const responses = await Promise.all(
      Array.from({ length: 50 }, (_, index) => servers[index % 2].post({ resume })),
    )

    const winners = responses.filter(({ status }) => status === 200)
    expect(winners).toHaveLength(1)
    const events = await listen(winners[0]).done
    const losers = await Promise.all(
      responses.filter(({ status }) => status === 409).map((response) => response.json()),
    )
    expect(losers.map(({ error }) => [error.code, error.details.runId])).toEqual(
      Array.from({ length: 49 }, () => ['already-answered', events[0].runId]),
    )
    expect(site.attempts()).toHaveLength(1)
    for (const subscriber of subscribers)
      await eventually(() => expect(subscriber.events).toEqual([...pause, ...events]))
  })

  test('one of them wakes a sleep, once', async () => {
    const db = await newDb()
    let wakes = 0
    async function* agent(input, { waking }) {
      if (waking) wakes++
      yield {
        type: 'RUN_FINISHED',
        ...input,
        metadata: waking ? {} : { holdpoint: { wakesAt: new Date().toISOString() } },
      }
    }
    const servers = Array.from({ length: 4 }, () => serve(db, agent))
    for (const threadId of 'abcdef') await servers[0].say('Sleep', { threadId })
    for (const threadId of 'abcdef') await until(servers[1], 'ready', threadId)
    expect(wakes).toBe(6)
  })

  test('they go on when the database drops every connection', async () => {
    const db = await newDb()
    const [server, other] = [
      serve(db, refundAgent()),
      serve(db, agentSaying(), { limits: { heartbeatMs: 60_000 } }),
    ]
    const pause = await server.say('Refund')
    const subscriber = await other.follow()
    await queryPostgres(
      db,
      'SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()',
    )
    await until(server, 'waiting')
    const events = await server.resume(pause)
    await eventually(() => expect(subscriber.events.slice(subscriber.caughtUpAt)).toEqual(events))
  })
})
