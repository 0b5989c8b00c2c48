// A guard against growth, and not the size target. The bundles are over their targets, which the benchmark
// reports (docs/performance.md). Each ceiling is the present size and a little more: lower it, never raise it.
import { expect, test } from 'vitest'
import { budgets, gzippedBytes } from '../apps/bench/src/parts/size.ts'

const [client, withHooks] = budgets

test.each([
  { ...client, ceiling: 43_500 },
  { ...withHooks, ceiling: 45_000 },
])('$name: has not grown past $ceiling bytes, minified and gzipped', async ({ source, ceiling }) => {
  expect(await gzippedBytes(source)).toBeLessThanOrEqual(ceiling)
})
