import { expect, test } from 'vitest'
import { firstLoad } from '../apps/bench/src/first-load.ts'
import { bundles } from '../apps/bench/src/parts/size.ts'

// These ceilings only guard against growth: each is about 1% over today's size. They are not the targets.
// Both first loads are over their `limit`, on which `npm run size` and the benchmark fail.
test.each([
  { ...bundles.client, ceiling: 53_200 },
  { ...bundles.chat, ceiling: 82_300 },
])('$name: the first load has not grown past $ceiling bytes', async ({ weigh, ceiling }) => {
  expect((await weigh()).bytes).toBeLessThanOrEqual(ceiling)
})

test('a first load counts a chunk that it shares with a later one, and not the later one', async () => {
  const { modules, laterBytes } = await firstLoad(`
    export { ms } from './report/markdown.ts'
    export const later = () => import('./report/chart.ts')`)
  const names = modules.map(([name]) => name)
  expect(names).toContain('src/report/markdown.ts')
  expect(names).not.toContain('src/report/chart.ts')
  expect(laterBytes).toBeGreaterThan(0)
})
