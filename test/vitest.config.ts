import { defineConfig } from 'vitest/config'
import { sourceAliases } from '../scripts/source-aliases.mjs'

export default defineConfig({
  resolve: { alias: sourceAliases, dedupe: ['react', 'react-dom', '@tanstack/react-query'] },
  test: {
    exclude: ['backends/**', '**/node_modules/**'],
    testTimeout: 30_000,
    hookTimeout: 60_000,
    env: {
      DO_NOT_TRACK: '1',
      LANGSMITH_TRACING: 'false',
      LANGGRAPH_CLI_NO_ANALYTICS: '1',
      MASTRA_TELEMETRY_DISABLED: '1',
      COPILOTKIT_TELEMETRY_DISABLED: 'true',
      SCARF_ANALYTICS: 'false',
    },
  },
})
