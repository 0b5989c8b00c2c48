import { expect } from 'vitest'
import { defaultLimits } from '../../packages/client/src/limits.ts'
import { createDecoder } from '../../packages/client/src/protocol/decoder.ts'
import { deepFreeze } from '../json/freeze.ts'

/** Runs frozen events through one decoder. */
export function decode(stream, options = {}) {
  const diagnostics = []
  const next = createDecoder({
    dialects: [],
    context: { threadId: 'own-thread' },
    limits: defaultLimits,
    report: (code, message) => diagnostics.push(`${code}: ${message}`),
    ...options,
  })
  return { events: stream.flatMap((event) => next(deepFreeze(event))), diagnostics }
}

export const started = { type: 'RUN_STARTED', threadId: 't', runId: 'r' }
export const finished = { type: 'RUN_FINISHED', threadId: 't', runId: 'r' }
export const failed = { type: 'RUN_ERROR', message: 'Broke.' }

/** Matches the error of a breach whose message holds `text`. */
export const breach = (text) =>
  expect.objectContaining({ code: 'protocol', message: expect.stringContaining(text) })
