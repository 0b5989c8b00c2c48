import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  test: {
    testTimeout: 180_000,
    hookTimeout: 300_000,
    env: { NEXT_TELEMETRY_DISABLED: '1', DO_NOT_TRACK: '1' },
  },
})
