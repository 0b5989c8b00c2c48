import { createHash } from 'node:crypto'
import { readdirSync, readFileSync } from 'node:fs'
import { textEvents, toolCallEvents } from '@holdpoint/client/testing'
import fc from 'fast-check'
import { expect, onTestFinished, test, vi } from 'vitest'
import { gate } from '../support/gate.ts'
import { seed } from '../support/seed.ts'
import { answer, userMessage } from './support/api.ts'
import { runStatement } from './support/databases.ts'
import {
  agentSaying,
  finished,
  newSqlite,
  onBothStores,
  refundAgent,
  serve,
  started,
} from './support/harness.ts'
import { moves, scriptedAgent } from './support/scripted-thread.ts'
import { watchedStore } from './support/watched-store.ts'

const soon = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 })
/** The fewest runs whose fold is stored. */
const leastRuns = 100
/** So long that the stored fold has several pieces. */
const firstText = 'x'.repeat(140_000)

/** A server that can be replaced by one that has nothing in its memory. */
function siteOn(db: string, agent, options = {}) {
  const site = {
    store: undefined,
    server: undefined,
    start() {
      site.store = watchedStore(db)
      site.server = serve('', agent, { store: site.store, ...options })
    },
    /** `statement` runs while no server does, so that no save in the background can undo it. */
    async restart(statement?: string) {
      await site.server.close()
      expect(site.server.errors).toEqual([])
      if (statement) await runStatement(db, statement)
      site.start()
    },
    async talk(runs: number, first = 0) {
      for (let run = first; run < first + runs; run++) {
        const messages = [userMessage(run === 0 ? firstText : 'Hi', `first-${run}`)]
        await (await site.server.post({ runId: `first-${run}`, messages })).text()
      }
    },
    /** How many folds this server has stored. Each ends by deleting the one before. */
    saves: () =>
      site.store.committed.flat().filter((sql) => /^DELETE FROM holdpoint_folds.*piece/.test(sql)).length,
    rows: () => site.store.value('SELECT COUNT(*) FROM holdpoint_folds'),
  }
  site.start()
  return site
}

const damages = {
  missing: 'DELETE FROM holdpoint_folds',
  'without its first piece': 'DELETE FROM holdpoint_folds WHERE piece = 0',
  'cut short': 'UPDATE holdpoint_folds SET is_last = 1',
  altered: `UPDATE holdpoint_folds SET data = REPLACE(data, 'Hi', 'Ho')`,
  moved: 'UPDATE holdpoint_folds SET seq = seq - 1',
  'of another version': `UPDATE holdpoint_folds SET version = 'other'`,
}

/** What an agent may add to a run, each of which reaches back to an earlier run or leaves something for a later one. */
const extras = {
  none: () => [],
  'same message id': (runId) => textEvents('same', runId),
  'same call id': (runId) => toolCallEvents('again', 'look', { at: runId.length }),
  'call left open': () => toolCallEvents('again', 'look', { at: 'elsewhere' }).slice(0, -1),
  'old message': (runId) => textEvents('text-first-3', runId),
  reasoning: (runId) => [{ type: 'REASONING_MESSAGE_CHUNK', messageId: `text-${runId}`, delta: 'Hm' }],
  activity: (runId) => [
    {
      type: 'ACTIVITY_SNAPSHOT',
      messageId: 'plan',
      activityType: 'plan',
      content: { steps: [] },
      replace: false,
    },
    {
      type: 'ACTIVITY_DELTA',
      messageId: 'plan',
      activityType: 'plan',
      patch: [{ op: 'add', path: '/steps/-', value: runId }],
    },
  ],
}

/** A scripted thread, with all that its agent was given and all that its callers were told. */
function threadOn(db: string) {
  const scripted = scriptedAgent()
  const told = []
  const [pauses, runIds, requests] = [[], [], []]
  let [transcript, extra, isSeeding] = [[], extras.none, true]
  async function* agent(input, { thread, added, branched, earlierAnswers }) {
    if (!isSeeding)
      told.push({ input, added, branched, earlierAnswers, ...thread.snapshot(), wire: thread.messages() })
    transcript = input.messages
    runIds.push(input.runId)
    for await (const event of scripted(input)) {
      if (event.type === 'RUN_FINISHED' || event.type === 'RUN_ERROR') yield* extra(input.runId)
      if (event.outcome)
        pauses.push({ runId: input.runId, ids: event.outcome.interrupts.map(({ id }) => id) })
      yield event
    }
  }
  const site = siteOn(db, agent, {
    authorize: () => true,
    approvalRule: ({ interrupt }) => (interrupt.id === 'ask1' ? { required: 2 } : undefined),
  })

  function requestFor({ action, at }, runId: string, open) {
    // Half of the picks are among the newest few, which the rest of a long thread would otherwise drown.
    const pick = (list) => list.at(at % 2 ? -1 - (at % Math.min(list.length, 5)) : at % list.length)
    const messages = [userMessage('Go on', `user-${runId}`)]
    const noted = (holdpoint) => ({ messages, forwardedProps: { holdpoint } })
    const answering = (entry) => ({ parentRunId: open[0].runId, resume: open.map(({ id }) => entry(id)) })
    const old = pick(pauses)
    switch (action) {
      case 'approve':
        return open.length > 0 ? answering(answer) : { messages }
      case 'deny':
        return open.length > 0 ? answering((id) => answer(id, { approved: false })) : { messages }
      case 'cancel':
        return open.length > 0
          ? answering((interruptId) => ({ interruptId, status: 'cancelled' }))
          : { messages }
      case 'dismiss':
        return noted({ dismissed: open.map(({ key }) => key) })
      case 'answer an old pause':
        return { parentRunId: at % 3 ? old.runId : undefined, resume: old.ids.map((id) => answer(id)) }
      case 'repeat a request':
        return pick(requests) ?? { messages }
      case 'reuse a run id':
        return { runId: pick(runIds), messages }
      case 'fork':
        return noted({ fork: { after: pick(transcript).id }, dismissed: open.map(({ key }) => key) })
      case 'switch branch':
        return noted({ branch: at % 3 ? pick(runIds) : '', dismissed: open.map(({ key }) => key) })
      case 'post old messages':
        return {
          parentRunId: pick(runIds),
          messages: [
            userMessage('Forged', pick(transcript).id),
            {
              id: `result-${runId}`,
              role: 'tool',
              toolCallId: at % 3 ? 'again' : `a-${old.runId}`,
              content: 'Seen',
            },
            { id: `said-${runId}`, role: 'assistant', content: 'Forged' },
          ],
        }
      default:
        return { messages }
    }
  }

  return {
    site,
    async seed() {
      // The first run has no deltas, so compaction has no reason to read it.
      scripted.move = 'fail'
      await site.talk(1)
      scripted.move = 'reply'
      await site.talk(leastRuns - 3, 1)
      scripted.move = 'ask'
      await site.talk(1, leastRuns - 2)
      scripted.move = 'count'
      await site.server.run({ runId: 'first-answer', resume: [answer('ask0')] })
      isSeeding = false
    },
    /** Gives what was told in the step. The ids that the server made up are all alike in it. */
    async take(step, runId: string, open) {
      ;[scripted.move, extra] = [step.move, extras[step.extra]]
      const caller = site.server.as(step.user)
      const isVote = step.action === 'vote' && open.length > 0
      const request = { runId, ...requestFor(step, runId, open) }
      const response = await (isVote
        ? caller.call('POST', '/threads/t/answers', {
            key: open[step.at % open.length].key,
            answer: { status: 'resolved', payload: { approved: true } },
          })
        : caller.post(request))
      if (!isVote) requests.push(request)
      const body = await response.text()
      await soon(async () => expect(await site.store.value('SELECT lease FROM holdpoint_threads')).toBeNull())
      const status = await site.server.status()
      // The status may be read from the end of the log alone, where a message id that is reused has no suffix.
      for (const card of status.interrupts) card.messageId = card.messageId?.replace(/:text\d*$/, '')
      const all = JSON.stringify({ code: response.status, body, status, told: told.splice(0) })
      return {
        open: status.interrupts,
        outcome: JSON.parse(all.replaceAll(firstText, '').replace(/[\da-f]{8}-[\da-f-]{27}/g, 'id')),
      }
    },
  }
}

onBothStores('a stored fold', (newDb) => {
  test(
    'gives the agent the same input, and the caller the same verdict, as the whole log does',
    { timeout: 600_000 },
    async () => {
      vi.setSystemTime('2027-01-01')
      onTestFinished(() => void vi.useRealTimers())
      const step = fc.record({
        action: fc.constantFrom(
          'approve',
          'approve',
          'approve',
          'deny',
          'cancel',
          'vote',
          'dismiss',
          'say',
          'fork',
          'fork',
          'switch branch',
          'answer an old pause',
          'repeat a request',
          'reuse a run id',
          'post old messages',
        ),
        user: fc.constantFrom('ann', 'ann', 'bob'),
        move: fc.constantFrom(...moves),
        extra: fc.constantFrom(...Object.keys(extras)),
        at: fc.nat(1000),
        damage: fc.oneof(
          { arbitrary: fc.constant(undefined), weight: 2 },
          fc.constantFrom(...Object.keys(damages)),
        ),
      })
      const codes = new Set<number>()

      async function check(steps) {
        // The first never stops, so its fold has been given every event. The second is cold at each step.
        const [whole, cold] = [threadOn(':memory:'), threadOn(await newDb())]
        await Promise.all([whole.seed(), cold.seed()])
        const { site } = cold
        await soon(() => expect(site.saves()).toBe(1))
        let open = [[], []]
        for (const [index, step] of steps.entries()) {
          await site.restart(damages[step.damage])
          const taken = await Promise.all(
            [whole, cold].map((thread, side) => thread.take(step, `run-${index}`, open[side])),
          )
          open = taken.map((side) => side.open)
          expect(taken[1].outcome).toEqual(taken[0].outcome)
          codes.add(taken[0].outcome.code)
          expect(site.store.hasReadFirstEvent).toBe(Boolean(step.damage))
          // It is made again as the thread now stands, so later steps start from all kinds of state.
          if (step.damage) await soon(() => expect(site.saves()).toBeGreaterThan(0))
        }
        expect(whole.site.store.statements.filter((sql) => sql.startsWith('SELECT data'))).toEqual([])
        await Promise.all([whole.site.server.close(), site.server.close()])
      }

      await fc.assert(fc.asyncProperty(fc.noBias(fc.array(step, { minLength: 60, maxLength: 60 })), check), {
        seed,
        numRuns: Number(process.env.RUNS ?? 1),
        endOnFailure: true,
      })
      expect([...codes]).toEqual(expect.arrayContaining([200, 409]))
    },
  )

  test('admits one answer to its open card, keeps values that JSON would change, and goes with its thread', async () => {
    const refunds = refundAgent()
    const state = JSON.parse(
      '{"__proto__":{"text":"\\u0000\\ud800"},"numbers":[-1,0,0.5,4294967296],"2":null}',
    )
    const odd = toolCallEvents('odd', 'look', {}).map((event) => ({
      ...event,
      ...(event.delta && { delta: '[-0,1e999]' }),
    }))
    let agent = agentSaying()
    const site = siteOn(await newDb(), (input, context) => agent(input, context))
    await site.talk(leastRuns - 1)
    agent = async function* (input) {
      yield* [started(input), { type: 'STATE_SNAPSHOT', snapshot: state }, ...odd]
      yield finished(input, [{ id: 'odd', reason: 'tool_call', toolCallId: 'odd' }])
    }
    await site.server.say('Look')
    await soon(() => expect(site.saves()).toBe(1))

    await site.restart()
    agent = refunds
    const responses = await Promise.all([1, 2, 3].map(() => site.server.post({ resume: [answer('odd')] })))
    await Promise.all(responses.map((response) => response.text()))
    expect(responses.map(({ status }) => status).toSorted((a, b) => a - b)).toEqual([200, 409, 409])
    expect([refunds.refunds, site.store.hasReadFirstEvent]).toEqual([['odd'], false])
    expect(JSON.stringify(refunds.inputs[0].state)).toBe(JSON.stringify(state))
    expect(refunds.contexts[0].thread.snapshot().decisions[0].input).toEqual([-0, Infinity])

    await site.server.call('DELETE', '/threads/t')
    expect(await site.rows()).toBe(0)
  })
})

test('a fold is stored again only after many more runs, and replaces the one before', async () => {
  const site = siteOn(':memory:', agentSaying())
  for (const saves of [1, 2]) {
    await site.talk(leastRuns - 1, (saves - 1) * leastRuns)
    expect(site.saves()).toBe(saves - 1)
    await site.talk(1, saves * leastRuns - 1)
    await soon(() => expect(site.saves()).toBe(saves))
  }
  expect(await site.store.value('SELECT COUNT(DISTINCT seq) FROM holdpoint_folds')).toBe(1)
})

test('a fold that is stored beside a run in flight stops before that run', async () => {
  const db = await newSqlite()
  const { open, opened } = gate()
  const [first, rest] = [textEvents('m', 'One two').slice(0, 2), textEvents('m', 'One two').slice(2)]
  const site = siteOn(db, async function* (input) {
    yield started(input)
    if (input.runId === 'slow') yield* [...first, opened.then(() => rest[0]), ...rest.slice(1)]
    yield finished(input)
  })
  await site.talk(leastRuns)
  await soon(() => expect(site.saves()).toBe(1))
  const endSeq = await site.store.value('SELECT last_seq FROM holdpoint_threads')
  await site.store.query(damages.missing)
  const response = await site.server.post({ runId: 'slow' })
  const other = siteOn(db, agentSaying())
  await other.server.status()
  await soon(() => expect(other.saves()).toBe(1))
  open()
  await response.text()
  expect(await other.store.query('SELECT DISTINCT seq FROM holdpoint_folds')).toEqual([{ seq: endSeq }])
})

test('a thread that is deleted while its fold is being stored leaves none of it behind', async () => {
  const db = await newSqlite()
  const site = siteOn(db, agentSaying())
  await site.talk(leastRuns)
  await soon(() => expect(site.saves()).toBe(1))
  await site.store.query(damages.missing)
  const store = watchedStore(db)
  let deleted: Promise<Response> | undefined
  const deleting = {
    async open(onChange) {
      const database = await store.open(onChange)
      async function transaction(work) {
        const result = await database.transaction(work)
        if (store.statements.some((sql) => sql.startsWith('INSERT INTO holdpoint_folds')))
          await (deleted ??= site.server.call('DELETE', '/threads/t'))
        return result
      }
      return { ...database, transaction }
    },
  }
  const other = serve('', agentSaying(), { store: deleting })
  await other.status()
  await soon(() => expect(deleted).toBeDefined())
  await deleted
  await new Promise(setImmediate)
  await other.close()
  expect(await site.rows()).toBe(0)
})

test('a fold that cannot be stored is reported once, and runs go on', async () => {
  const site = siteOn(':memory:', agentSaying())
  site.store.refuses = /INSERT INTO holdpoint_folds/
  await site.talk(leastRuns + 5)
  await soon(() => expect(site.server.errors).toHaveLength(1))
  expect(await site.server.status()).toMatchObject({ status: 'ready', runId: `first-${leastRuns + 4}` })
})

test('a fold whose copies of the state far outgrow the log is not kept', async () => {
  const list = Array.from({ length: 20_000 }, () => 0)
  const site = siteOn(
    ':memory:',
    agentSaying({ type: 'STATE_DELTA', delta: [{ op: 'add', path: '/list/-', value: 0 }] }),
  )
  await site.server.say('Hi', { state: { list } })
  await site.talk(leastRuns - 1)
  await soon(() =>
    expect(site.store.statements).toContainEqual(expect.stringMatching(/^DELETE FROM holdpoint_folds/)),
  )
  await soon(async () => expect([await site.rows(), site.server.errors]).toEqual([0, []]))
})

test('a stored fold names the code that made it, so that changed code makes its own', async () => {
  const digest = createHash('sha256')
  for (const folder of ['json', 'log', 'thread']) {
    const url = new URL(`../../packages/client/src/${folder}/`, import.meta.url)
    for (const name of readdirSync(url)
      .filter((file) => file.endsWith('.ts'))
      .toSorted())
      digest.update(readFileSync(new URL(name, url), 'utf8').replaceAll(/\s/g, ''))
  }
  const site = siteOn(':memory:', agentSaying())
  await site.talk(leastRuns)
  await soon(() => expect(site.saves()).toBe(1))
  const [foldSource] = (await site.store.value('SELECT version FROM holdpoint_folds')).split(' ')
  expect(foldSource, '`foldSource` in packages/server/src/stored-folds/rows.ts').toBe(
    digest.digest('hex').slice(0, 12),
  )
})
