import { clients, type ClientName } from '../clients/catalogue.ts'
import { measure, measureInTurns } from '../measure.ts'
import { chart, type BarGroup } from '../report/chart.ts'
import { ms, multiple, table } from '../report/markdown.ts'
import type { Measurement } from '../worker.ts'
import type { WorkloadName } from '../workloads/catalogue.ts'
import type { Part, Settings, Target } from './part.ts'

interface Row {
  workload: WorkloadName
  title: string
  /** The most that we allow ourselves, as a multiple of the floor. */
  limit: number
  /** The peers that can do this at all. Default: every one. */
  only?: ClientName[]
}

const rows: Row[] = [
  { workload: 'replay-100k', title: 'Replay 100,000 events', limit: 3 },
  { workload: 'file-100k', title: 'The same through `replay()`', limit: 3, only: [] },
  { workload: 'live-10', title: '5,000 tokens into 10 messages', limit: 3 },
  { workload: 'live-10000', title: '5,000 tokens into 10,000 messages', limit: 3 },
  { workload: 'live-1000-drip', title: 'One token a chunk, 1,000 messages', limit: 3 },
  { workload: 'args-200kb', title: '200 kB of tool arguments', limit: 5 },
  {
    workload: 'state-1mb',
    title: '5,000 patches on 1 MB of state',
    limit: 3,
    only: ['ag-ui', 'ag-ui-coalesce'],
  },
]

async function measureRow({ workload, only }: Row, { peers, maxSamples }: Settings) {
  const trial = (client: ClientName) => ({ client, workload, maxSamples })
  const [floor, holdpoint] = await measureInTurns(trial('floor'), trial('holdpoint'))
  const results = new Map<ClientName, Measurement>().set('floor', floor).set('holdpoint', holdpoint)
  for (const name of peers) if (only?.includes(name) ?? true) results.set(name, await measure(trial(name)))
  return results
}

export const speed: Part = async (settings) => {
  const names: ClientName[] = ['holdpoint', ...settings.peers]
  const labels = names.map((name) => clients[name].label)
  const streaming = [['Workload', 'Floor', ...labels, 'Our limit']]
  const firsts = [['The first sample', 'Floor', ...labels]]
  const beforehand = [['With 10,000 messages', 'Making the client', 'Building the request']]
  const groups: BarGroup[] = []
  const targets: Target[] = []

  for (const row of rows.filter(({ workload }) => workload.includes(settings.filter))) {
    const { workload, title, limit } = row
    const results = await measureRow(row, settings)
    const floor = results.get('floor')!
    const present = names.flatMap((name) =>
      results.has(name) ? [{ ...clients[name], ...results.get(name)! }] : [],
    )
    const bars = present.map(({ label, streamMs }) => ({ label, value: streamMs / floor.streamMs }))
    const cells = (show: (result: Measurement) => string) =>
      names.map((name) => (results.has(name) ? show(results.get(name)!) : 'n/a'))

    streaming.push([
      title,
      ms(floor.streamMs),
      ...cells((each) => multiple(each.streamMs / floor.streamMs)),
      `${limit}×`,
    ])
    firsts.push([title, ms(floor.firstStreamMs), ...cells((each) => ms(each.firstStreamMs))])
    if (workload === 'live-10000') {
      beforehand.push(...present.map(({ label, setupMs, requestMs }) => [label, ms(setupMs), ms(requestMs)]))
    }
    targets.push({ name: `${title}, times the floor`, value: bars[0]!.value, limit })
    if (bars.length > 1) groups.push({ title, bars })
  }
  const blocks = { speed: table(streaming), first: table(firsts), request: table(beforehand) }
  return { blocks, targets, chart: chart(groups) }
}
