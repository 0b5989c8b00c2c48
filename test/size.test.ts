// A guard against growth, and not the size target. The bundles are over their targets, which the benchmark
// reports (docs/performance.md). Each ceiling is the size at the first release and about 1% more.
import { expect, test } from 'vitest'
import { budgets, gzippedBytes } from '../apps/bench/src/parts/size.ts'

const [client, withHooks] = budgets

test.each([
  { ...client, ceiling: 44_400 },
  { ...withHooks, ceiling: 45_800 },
])('$name: has not grown past $ceiling bytes, minified and gzipped', async ({ source, ceiling }) => {
  expect(await gzippedBytes(source)).toBeLessThanOrEqual(ceiling)
})
