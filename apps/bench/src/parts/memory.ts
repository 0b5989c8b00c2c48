import type { ClientName } from '../clients/catalogue.ts'
import { measure, runScript } from '../measure.ts'
import { megabytes, table } from '../report/markdown.ts'
import type { Part } from './part.ts'
import { labelsOf } from './rows.ts'

export const memory: Part = async ({ peers, maxSamples }) => {
  const rows = [['Retained', ...labelsOf(peers)], ['After 100,000 events']]
  const retainedBy = async (client: ClientName) =>
    (await measure({ client, workload: 'replay-100k', maxSamples })).retainedBytes
  for (const name of ['holdpoint' as const, ...peers]) rows[1]!.push(megabytes(await retainedBy(name)))
  const { disposed, kept } = (await runScript('disposal.ts')) as { disposed: number; kept: number }
  return {
    blocks: {
      memory: `${table(rows)}\n\nOf ${disposed} disposed clients, ${disposed - kept} were collected.`,
    },
    targets: [
      { name: 'Bytes retained after 100,000 events', value: await retainedBy('holdpoint'), limit: 5e6 },
      { name: 'Disposed clients that were not collected', value: kept, limit: 0 },
    ],
  }
}
