import { clients, type ClientName } from '../clients/catalogue.ts'
import { chart, type BarGroup } from '../report/chart.ts'
import { megabytes, multiple, table } from '../report/markdown.ts'
import type { Part } from './part.ts'
import {
  cellsOf,
  firstSampleTable,
  labelsOf,
  measureRows,
  speedTargets,
  timesTheFloor,
  warmTable,
} from './rows.ts'
import type { MeasuredRow, Row } from './rows.ts'

const RETAINED_LIMIT = 5e6
const only: ClientName[] = ['tanstack', 'ag-ui', 'ag-ui-coalesce']

const rows: Row[] = [
  { workload: 'tanstack-live', title: '5,000 tokens from TanStack AI', limit: 3, only },
  { workload: 'mastra-live', title: '5,000 tokens from Mastra', limit: 3, only },
  { workload: 'langgraph-live', title: '5,000 tokens from LangGraph', limit: 3, only },
  { workload: 'ai-sdk-live', title: '5,000 tokens from the AI SDK', limit: 3, only: ['ai-sdk'] },
  { workload: 'tanstack-replay', title: 'Replay 200 turns from TanStack AI', limit: 3, only },
  { workload: 'mastra-replay', title: 'Replay 200 turns from Mastra', limit: 3, only },
  { workload: 'langgraph-replay', title: 'Replay 200 turns from LangGraph', limit: 3, only },
]

const barsOf = (row: MeasuredRow): BarGroup => ({
  title: row.title,
  bars: [...row.results].map(([name, result]) => ({
    label: clients[name].label,
    value: timesTheFloor(row, result),
  })),
})

/** The README's table. */
const headline = (groups: BarGroup[]): string =>
  table([
    ['CPU time, as a multiple of parsing', 'Holdpoint', 'Best peer'],
    ...groups.map(({ title, bars: [ours, ...theirs] }) => [
      title,
      multiple(ours!.value),
      multiple(Math.min(...theirs.map(({ value }) => value))),
    ]),
  ])

/** Streams as real backends spell them, read through their dialects. */
export const real: Part = async (settings) => {
  const { peers } = settings
  const measured = await measureRows(rows, settings)
  const blocks: Record<string, string> = {
    real: warmTable(measured, peers),
    'real-first': firstSampleTable(measured, peers),
  }
  const targets = speedTargets(measured)
  const langGraph = measured.find(({ workload }) => workload === 'langgraph-replay')
  if (langGraph) {
    const name = 'After 200 turns from LangGraph'
    blocks['real-memory'] = table([
      ['Retained', ...labelsOf(peers)],
      [name, ...cellsOf(langGraph, peers, ({ retainedBytes }) => megabytes(retainedBytes))],
    ])
    const value = langGraph.results.get('holdpoint')!.retainedBytes
    targets.push({ name: `${name}, bytes retained`, value, limit: RETAINED_LIMIT })
  }
  if (peers.length === 0) return { blocks, targets }
  const groups = measured.map(barsOf)
  return { blocks: { ...blocks, headline: headline(groups) }, targets, chart: chart(groups) }
}
