import { readFileSync } from 'node:fs'
import { defineConfig } from 'vitest/config'
import { sourceAliases } from '../scripts/source-aliases.mjs'

const mutant = process.env.MUTANT && JSON.parse(readFileSync(process.env.MUTANT, 'utf8'))

export default defineConfig({
  plugins: mutant
    ? [{ name: 'mutant', load: (id) => (id.endsWith(mutant.file) ? mutant.code : undefined) }]
    : [],
  resolve: { alias: sourceAliases, dedupe: ['react', 'react-dom', '@tanstack/react-query'] },
  test: {
    exclude: ['backends/**', 'firefox/**', 'install/**', '**/node_modules/**'],
    maxWorkers: '100%',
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
