import { ms, table } from '../report/markdown.ts'
import type { Part } from './part.ts'
import {
  cellsOf,
  firstSampleTable,
  labelsOf,
  measureRows,
  speedTargets,
  warmTable,
  type Row,
} from './rows.ts'

const rows: Row[] = [
  { workload: 'replay-100k', title: 'Replay 100,000 events', limit: 3 },
  { workload: 'file-100k', title: 'The same through `replay()`', limit: 3, only: [] },
  { workload: 'live-10', title: '5,000 tokens into 10 messages', limit: 3 },
  { workload: 'live-10000', title: '5,000 tokens into 10,000 messages', limit: 3 },
  { workload: 'live-1000-drip', title: 'One token a chunk, 1,000 messages', limit: 3.5 },
  { workload: 'args-200kb', title: '200 kB of tool arguments', limit: 5 },
  {
    workload: 'state-1mb',
    title: '5,000 patches on 1 MB of state',
    limit: 3,
    only: ['ag-ui', 'ag-ui-coalesce'],
  },
]

/** Plain AG-UI, at sizes that show what grows with the thread. */
export const speed: Part = async (settings) => {
  const { peers } = settings
  const measured = await measureRows(rows, settings)
  const blocks: Record<string, string> = {
    speed: warmTable(measured, peers),
    first: firstSampleTable(measured, peers),
  }
  const longThread = measured.find(({ workload }) => workload === 'live-10000')
  if (longThread) {
    blocks.request = table([
      ['With 10,000 messages', ...labelsOf(peers)],
      ['Making the client', ...cellsOf(longThread, peers, ({ setupMs }) => ms(setupMs))],
      ['Building the request', ...cellsOf(longThread, peers, ({ requestMs }) => ms(requestMs))],
    ])
  }
  return { blocks, targets: speedTargets(measured) }
}
