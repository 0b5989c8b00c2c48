// Four servers on one PostgreSQL take racing approvals while they are killed, their connections are dropped and the
// database restarts. It exits with 1 if a promise of docs/server.md was broken.
//   npm run chaos -- [--approvals 1000] [--kills 100]
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { isDeepStrictEqual, parseArgs } from 'node:util'
import { build } from 'esbuild'
import pg from 'pg'
import { joined } from '../server/support/joined.ts'
import { startCluster } from '../support/postgres-cluster.ts'
import { Customer, eventsOf } from './customer.ts'

const { values } = parseArgs({
  options: { approvals: { type: 'string', default: '1000' }, kills: { type: 'string', default: '100' } },
})
const [approvals, kills] = [Number(values.approvals), Number(values.kills)]
if (![approvals, kills].every((count) => Number.isInteger(count) && count > 0))
  throw new Error('--approvals and --kills need positive whole numbers.')
const customersAtOnce = 50
const leaseMs = 10_000
const stuckMs = 120_000

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url))
// Inside node_modules, so that the bundle finds `pg`.
mkdirSync(here('../node_modules/.cache'), { recursive: true })
const folder = mkdtempSync(here('../node_modules/.cache/holdpoint-chaos-'))
const program = join(folder, 'server.cjs')
await build({
  entryPoints: [here('server-process.ts')],
  outfile: program,
  bundle: true,
  platform: 'node',
  tsconfig: here('../../tsconfig.json'),
  external: ['pg'],
})

const cluster = await startCluster()
const servers = []
const finished: Customer[] = []
const counts = {
  kills: 0,
  connectionDrops: 0,
  databaseRestarts: 0,
  longestOutageMs: 0,
  storeErrorsReported: 0,
}
const anyServer = () => servers[Math.floor(Math.random() * servers.length)]

async function startServer() {
  const child = fork(program, [JSON.stringify({ url: cluster.url, payments: folder, leaseMs })], {
    execArgv: [],
  })
  const server = { url: '', killedAt: Infinity, child }
  child.on('exit', () => server.killedAt === Infinity && console.error('A server ended by itself.'))
  await new Promise((resolve) =>
    child.on('message', (message) => {
      if (message === 'store-error') counts.storeErrorsReported++
      else resolve((server.url = `http://127.0.0.1:${message as number}`))
    }),
  )
  return server
}

async function kill(server) {
  if (server.child.exitCode !== null) throw new Error('A server ended by itself.')
  if (server.killedAt !== Infinity) return
  server.killedAt = Date.now()
  server.child.kill('SIGKILL')
  await once(server.child, 'exit')
}

/** Only two of the four are ever killed, so that any run which the other two lose is a broken promise. */
async function killServer(turn: number) {
  await kill(servers[turn % 2])
  servers[turn % 2] = await startServer()
  counts.kills++
}

async function disturbDatabase(turn: number) {
  if (turn % 5 === 4) {
    const began = Date.now()
    await cluster.restart(counts.databaseRestarts++ % 2 ? 'SIGINT' : 'SIGQUIT')
    counts.longestOutageMs = Math.max(counts.longestOutageMs, Date.now() - began)
    return
  }
  const client = new pg.Client(cluster.url)
  await client.connect()
  await client.query(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()",
  )
  await client.end()
  counts.connectionDrops++
}

/** Spreads `times` faults over the approvals, so that a slow machine does not have them all at the start. */
async function spread(times: number, fault: (turn: number) => Promise<void>) {
  for (let turn = 0; turn < times; turn++) {
    while (finished.length < (turn / times) * (approvals - customersAtOnce)) await delay(20)
    await delay(Math.random() * 400)
    await fault(turn)
  }
}

async function serveCustomers() {
  let arrived = 0
  async function oneAfterAnother() {
    while (arrived++ < approvals) {
      const customer = new Customer(anyServer, folder)
      const stuck = delay(stuckMs, true, { ref: false })
      if (await Promise.race([customer.getPaid(), stuck]))
        throw new Error(`A thread is stuck after these events: ${JSON.stringify(customer.seen)}`)
      if (finished.push(customer) % 100 === 0) console.log(`${finished.length} approvals`)
    }
  }
  await Promise.all(Array.from({ length: customersAtOnce }, oneAfterAnother))
}

async function judge() {
  const broken = {
    paidTwice: 0,
    neverPaid: 0,
    threadsWithLostEvents: 0,
    runsLostByLiveServers: 0,
    otherErrors: 0,
  }
  const survived = { runsCutByKills: 0, racesLost: 0 }
  for (const customer of finished) {
    const history = []
    const url = `${servers[3].url}/threads/${customer.threadId}/events?follow=false`
    for await (const { event } of eventsOf(await fetch(url))) history.push(event)
    if (!isDeepStrictEqual(joined(customer.seen), joined(history))) broken.threadsWithLostEvents++
    if (customer.timesPaid > 1) broken.paidTwice++
    if (customer.timesPaid === 0) broken.neverPaid++
    survived.racesLost += customer.racesLost
    let server
    for (const event of customer.seen) {
      if (event.type === 'RUN_STARTED') server = customer.postedTo.get(event.runId)
      if (event.type !== 'RUN_ERROR') continue
      if (event.code !== 'outcome-unknown') broken.otherErrors++
      else if (server.killedAt > customer.seenAt.get(event)) broken.runsLostByLiveServers++
      else survived.runsCutByKills++
    }
  }
  console.table({ approvals: finished.length, ...counts, ...survived, ...broken })
  if (counts.longestOutageMs > leaseMs)
    console.log('An outage outlasted the lease, so it may have ended runs.')
  return Object.values(broken).every((count) => count === 0)
}

try {
  servers.push(...(await Promise.all(Array.from({ length: 4 }, startServer))))
  await Promise.all([
    serveCustomers(),
    spread(kills, killServer),
    spread(Math.ceil(kills / 2), disturbDatabase),
  ])
  process.exitCode = (await judge()) ? 0 : 1
} catch (error) {
  console.error(error)
  process.exitCode = 1
} finally {
  await Promise.allSettled(servers.map(kill))
  await cluster.stop()
  rmSync(folder, { recursive: true, force: true })
}
// After a failure, customers are still waiting.
process.exit()
