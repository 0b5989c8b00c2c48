import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'
import shared from '../vitest.config.ts'

// The storage and tab suites are the ones that `npm test` runs in Chromium.
export default defineConfig({
  ...shared,
  root: fileURLToPath(new URL('..', import.meta.url)),
  test: {
    ...shared.test,
    include: ['firefox/*.test.ts', 'storage/{faults,reloads}.test.ts', 'transport/many-tabs.test.ts'],
    exclude: [],
    testTimeout: 90_000,
    env: { ...shared.test.env, TEST_BROWSER: 'firefox' },
  },
})
