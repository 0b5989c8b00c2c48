// What the two speed parts share: a row is one workload, measured on the floor and on each client.
import { clients, type ClientName } from '../clients/catalogue.ts'
import { measure, measureInTurns } from '../measure.ts'
import { ms, multiple, table } from '../report/markdown.ts'
import type { Measurement } from '../worker.ts'
import type { WorkloadName } from '../workloads/catalogue.ts'
import type { Settings, Target } from './part.ts'

export interface Row {
  workload: WorkloadName
  title: string
  /** The most that we allow ourselves, as a multiple of the floor. */
  limit: number
  /** The peers that can do this at all. Default: every one. */
  only?: ClientName[]
}

export interface MeasuredRow extends Row {
  floor: Measurement
  /** Holdpoint first. A peer that cannot do the workload is absent. */
  results: Map<ClientName, Measurement>
}

export async function measureRows(
  rows: Row[],
  { peers, maxSamples, filter }: Settings,
): Promise<MeasuredRow[]> {
  const measured = []
  for (const row of rows.filter(({ workload }) => workload.includes(filter))) {
    const trial = (client: ClientName) => ({ client, workload: row.workload, maxSamples })
    const [floor, holdpoint] = await measureInTurns(trial('floor'), trial('holdpoint'))
    const results = new Map<ClientName, Measurement>().set('holdpoint', holdpoint)
    for (const name of peers)
      if (row.only?.includes(name) ?? true) results.set(name, await measure(trial(name)))
    measured.push({ ...row, floor, results })
  }
  return measured
}

/** The head of the clients' columns. */
export const labelsOf = (peers: ClientName[]): string[] =>
  ['holdpoint' as const, ...peers].map((name) => clients[name].label)

export const cellsOf = (
  { results }: MeasuredRow,
  peers: ClientName[],
  show: (result: Measurement) => string,
): string[] =>
  ['holdpoint' as const, ...peers].map((name) => (results.has(name) ? show(results.get(name)!) : 'n/a'))

export const timesTheFloor = ({ floor }: MeasuredRow, { streamMs }: Measurement): number =>
  streamMs / floor.streamMs

export const warmTable = (rows: MeasuredRow[], peers: ClientName[]): string =>
  table([
    ['Workload', 'Floor', ...labelsOf(peers), 'Our limit'],
    ...rows.map((row) => [
      row.title,
      ms(row.floor.streamMs),
      ...cellsOf(row, peers, (result) => multiple(timesTheFloor(row, result))),
      `${row.limit}×`,
    ]),
  ])

export const firstSampleTable = (rows: MeasuredRow[], peers: ClientName[]): string =>
  table([
    ['The first sample', 'Floor', ...labelsOf(peers)],
    ...rows.map((row) => [
      row.title,
      ms(row.floor.firstStreamMs),
      ...cellsOf(row, peers, ({ firstStreamMs }) => ms(firstStreamMs)),
    ]),
  ])

export const speedTargets = (rows: MeasuredRow[]): Target[] =>
  rows.map((row) => ({
    name: `${row.title}, times the floor`,
    value: timesTheFloor(row, row.results.get('holdpoint')!),
    limit: row.limit,
  }))
