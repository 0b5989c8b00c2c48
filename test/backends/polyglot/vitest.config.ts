import { defineConfig } from 'vitest/config'
import backends from '../vitest.config.ts'

export default defineConfig({
  root: import.meta.dirname,
  resolve: backends.resolve,
  test: { ...backends.test, exclude: [], hookTimeout: 300_000 },
})
