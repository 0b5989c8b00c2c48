import { clients, type ClientName } from '../clients/catalogue.ts'
import { measure } from '../measure.ts'
import { chart, type BarGroup } from '../report/chart.ts'
import { ms, multiple, table } from '../report/markdown.ts'
import type { WorkloadName } from '../workloads/catalogue.ts'
import type { Findings, Part } from './part.ts'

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

export const speed: Part = async ({ peers, filter, maxSamples }) => {
  const names: ClientName[] = ['holdpoint', ...peers]
  const labels = names.map((name) => clients[name].label)
  const streaming = [['Workload', 'Floor', ...labels, 'Our limit']]
  const beforehand = [['With 10,000 messages', 'Making the client', 'Building the request']]
  const groups: BarGroup[] = []
  const targets: Findings['targets'] = []

  for (const { workload, title, limit, only = peers } of rows.filter((row) =>
    row.workload.includes(filter),
  )) {
    const floor = (await measure('floor', workload, maxSamples)).streamMs
    const bars: BarGroup['bars'] = []
    for (const name of names.filter((each) => each === 'holdpoint' || only.includes(each))) {
      const { label } = clients[name]
      const { setupMs, requestMs, streamMs } = await measure(name, workload, maxSamples)
      bars.push({ label, value: streamMs / floor })
      if (workload === 'live-10000') beforehand.push([label, ms(setupMs), ms(requestMs)])
    }
    const cells = labels.map((label) => bars.find((bar) => bar.label === label))
    streaming.push([
      title,
      ms(floor),
      ...cells.map((bar) => (bar ? multiple(bar.value) : 'n/a')),
      `${limit}×`,
    ])
    targets.push({ name: `${title}, times the floor`, value: bars[0]!.value, limit })
    if (bars.length > 1) groups.push({ title, bars })
  }
  return { blocks: { speed: table(streaming), request: table(beforehand) }, targets, chart: chart(groups) }
}
