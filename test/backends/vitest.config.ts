import { defineConfig } from 'vitest/config'
import { sourceAliases } from '../../scripts/source-aliases.mjs'

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    // Most of the time goes on waiting for the LangGraph server's polls, so more workers than cores pay off.
    maxWorkers: 4,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // The frameworks log every model error and every deprecation.
    silent: 'passed-only',
    env: {
      DO_NOT_TRACK: '1',
      LANGSMITH_TRACING: 'false',
      LANGGRAPH_CLI_NO_ANALYTICS: '1',
      MASTRA_TELEMETRY_DISABLED: '1',
      COPILOTKIT_TELEMETRY_DISABLED: 'true',
      SCARF_ANALYTICS: 'false',
      LOG_LEVEL: 'error',
    },
  },
})
