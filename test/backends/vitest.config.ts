import { defineConfig } from 'vitest/config'
import { sourceAliases } from '../../scripts/source-aliases.mjs'
import shared from '../vitest.config.ts'

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    exclude: ['polyglot/**', '**/node_modules/**'],
    // Most of the time goes on waiting for the LangGraph server's polls, so more workers than cores pay off.
    maxWorkers: 4,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    // The frameworks log every model error and every deprecation.
    silent: 'passed-only',
    env: { ...shared.test.env, LOG_LEVEL: 'error' },
  },
})
