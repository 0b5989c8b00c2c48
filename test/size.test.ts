import { expect, test } from 'vitest'
import { firstLoad } from '../apps/bench/src/first-load.ts'
import { bundles } from '../apps/bench/src/parts/size.ts'

test.each([bundles.client, bundles.chat])('$name: the first load is within $limit bytes', async ({ weigh, limit }) => {
  expect((await weigh()).bytes).toBeLessThanOrEqual(limit)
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
