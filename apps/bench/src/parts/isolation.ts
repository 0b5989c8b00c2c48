import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { postgresBinaries, startCluster } from '../../../../test/support/postgres-cluster.ts'
import { ms, number, table } from '../report/markdown.ts'
import { type LongRunFigures, longRunTokens, measureLongRun, otherRuns } from '../server-long-run.ts'
import type { Part } from './part.ts'

async function onSqlite(): Promise<LongRunFigures> {
  const folder = mkdtempSync(join(tmpdir(), 'holdpoint-long-run-'))
  return measureLongRun(join(folder, 'threads.db')).finally(() =>
    rmSync(folder, { recursive: true, force: true }),
  )
}

async function onPostgres(): Promise<LongRunFigures> {
  const cluster = await startCluster({ fsync: true })
  return measureLongRun(cluster.url).finally(() => cluster.stop())
}

export const isolation: Part = async () => {
  const stores: [string, LongRunFigures][] = [['SQLite', await onSqlite()]]
  if (postgresBinaries) stores.push(['PostgreSQL', await onPostgres()])
  else console.log('PostgreSQL is not installed, so its column is left out.')
  const row = (name: string, show: (figures: LongRunFigures) => string) => [
    name,
    ...stores.map(([, figures]) => show(figures)),
  ]
  const rows = [
    [`Beside one run of ${number(longRunTokens)} tokens`, ...stores.map(([store]) => store)],
    row('Other runs that finished', ({ othersFinished }) => `${othersFinished} of ${otherRuns}`),
    row('`GET /threads`, 99th percentile', ({ listP99Ms }) => ms(listP99Ms)),
    row('`GET /threads`, slowest', ({ listMaxMs }) => ms(listMaxMs)),
    row('Storing and compacting the long run', ({ seconds }) => `${number(seconds)} s`),
  ]
  const targets = stores.flatMap(([store, { othersFinished, longRunFinished, listP99Ms }]) => [
    {
      name: `Runs that did not finish, on ${store}`,
      value: otherRuns - othersFinished + (longRunFinished ? 0 : 1),
      limit: 0,
    },
    { name: `\`GET /threads\` at the 99th percentile in ms, on ${store}`, value: listP99Ms, limit: 250 },
  ])
  return { blocks: { isolation: table(rows) }, targets }
}
