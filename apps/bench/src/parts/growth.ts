import { measureInTurns } from '../measure.ts'
import { megabytes, ms, multiple, table } from '../report/markdown.ts'
import type { WorkloadName } from '../workloads/catalogue.ts'
import type { Part, Target } from './part.ts'

const LIMIT = 15
/** The first few samples also compile the code, so the larger of a pair takes enough for its median to lie past them. */
const LARGE_SAMPLES = 11
const BUDGET_MS = 120_000

/** The larger of each pair has ten times the bytes. */
const pairs: [title: string, small: WorkloadName, large: WorkloadName][] = [
  ['100,000 to 1,000,000 events', 'replay-100k', 'replay-1m'],
  ['The same, delivered again on a reconnect', 'reconnect-100k', 'reconnect-1m'],
  ['A chain of 1,000 to 10,000 approvals', 'approvals-1k', 'approvals-10k'],
  ['A snapshot after each of 100 to 323 runs', 'snapshots-100', 'snapshots-323'],
]

export const growth: Part = async ({ filter, maxSamples }) => {
  const rows = [['Ten times the bytes', 'CPU time', 'Growth', 'Retained', 'Growth']]
  const targets: Target[] = []
  for (const [title, smallName, largeName] of pairs.filter(([, name]) => name.includes(filter))) {
    const [small, large] = await measureInTurns(
      { client: 'holdpoint', workload: smallName, maxSamples, budgetMs: BUDGET_MS },
      {
        client: 'holdpoint',
        workload: largeName,
        maxSamples: Math.min(maxSamples, LARGE_SAMPLES),
        budgetMs: BUDGET_MS,
      },
    )
    const time = large.streamMs / small.streamMs
    const memory = large.retainedBytes / small.retainedBytes
    rows.push([
      title,
      `${ms(small.streamMs)} to ${ms(large.streamMs)}`,
      multiple(time),
      `${megabytes(small.retainedBytes)} to ${megabytes(large.retainedBytes)}`,
      multiple(memory),
    ])
    targets.push(
      { name: `${title}, growth in time`, value: time, limit: LIMIT },
      { name: `${title}, growth in memory`, value: memory, limit: LIMIT },
    )
  }
  return { blocks: { growth: table(rows) }, targets }
}
