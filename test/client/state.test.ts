import { ChatError } from '@holdpoint/client'
import { describe, expect, test } from 'vitest'
import { isCatchingUp, reduce, wantsConnection } from '../../packages/client/src/core/state.ts'

const initial = Object.freeze({
  phase: 'disconnected',
  connection: 'idle',
  threadId: 'made-up',
  hasFinalId: false,
  clockOffsetMs: 0,
})
const after = (...outcomes) => outcomes.reduce((state, next) => Object.freeze(reduce(state, next)), initial)
const error = (code, fields?) => new ChatError(code, code, fields)
const connect = { type: 'connect', follows: true, showsCards: false }
const failure = (id) => ({ type: 'log-changed', failure: id && { id, code: 'run-failed', message: 'Down' } })

test('an outcome that changes nothing gives the same state', () => {
  for (const outcome of [
    { type: 'not-following' },
    { type: 'caught-up' },
    { type: 'error-cleared' },
    failure(''),
  ])
    expect(reduce(initial, { ...outcome, failure: undefined })).toBe(initial)
})

describe('the phase', () => {
  test.each([
    [[connect], 'catching-up-without-cards', 'connecting'],
    [[{ ...connect, showsCards: true }], 'catching-up', 'connecting'],
    [[{ ...connect, follows: false }], 'catching-up', 'idle'],
    [[connect, { type: 'following' }, { type: 'caught-up' }], 'caught-up', 'connected'],
    [[connect, { type: 'disconnect' }, { type: 'caught-up' }], 'disconnected', 'idle'],
    [[connect, { type: 'dispose' }, { type: 'disconnect' }, connect], 'disposed', 'idle'],
    [[{ type: 'dispose' }, { type: 'rejoin-ended', before: 'connected' }], 'disposed', 'idle'],
  ])('after %j is %s', (outcomes, phase, connection) => {
    const state = after(...outcomes)
    expect(state).toMatchObject({ phase, connection })
    expect(isCatchingUp(state)).toBe(phase.startsWith('catching'))
    expect(wantsConnection(state)).toBe(!phase.startsWith('dis'))
  })
})

describe('the connection', () => {
  test.each([
    [{ type: 'retrying' }, 'reconnecting'],
    [{ type: 'retrying', error: error('unavailable', { reason: 'not-ready' }) }, 'initializing'],
    [{ type: 'subscription-failed', error: error('unauthorized') }, 'unauthorized'],
    [{ type: 'subscription-failed', error: error('protocol') }, 'idle'],
    [{ type: 'request-refused', error: error('unavailable') }, 'unavailable'],
    [{ type: 'request-refused', error: error('rejected') }, 'connected'],
    [{ type: 'response-cut' }, 'idle'],
    [{ type: 'not-following' }, 'idle'],
    [{ type: 'rejoin-ended', before: 'connecting' }, 'connecting'],
  ])('after $type is as the outcome says (%#)', (outcome, connection) => {
    expect(after({ type: 'following' }, outcome).connection).toBe(connection)
  })

  test('stays unavailable when a response is cut', () => {
    const down = { type: 'request-refused', error: error('unavailable') }
    expect(after(down, { type: 'response-cut' }).connection).toBe('unavailable')
  })
})

describe('the error', () => {
  test('shows each failure of the thread once', () => {
    const cleared = [failure('A'), { type: 'error-cleared' }]
    expect(after(failure('A')).error).toMatchObject({ code: 'run-failed', message: 'Down' })
    expect(after(...cleared, failure('A')).error).toBeUndefined()
    expect(after(...cleared, failure('B')).error).toMatchObject({ message: 'Down' })
  })

  test('goes with the failure, unless it is about storage', () => {
    const full = error('storage')
    expect(after(failure('A'), failure(undefined)).error).toBeUndefined()
    expect(after(failure('A'), { type: 'failed', error: full }, failure(undefined)).error).toBe(full)
  })

  test('is cleared by name only if it is still the one shown', () => {
    const [first, second] = [error('unavailable'), error('invalid-answer')]
    const clear = { type: 'error-cleared', only: first }
    expect(after({ type: 'failed', error: first }, clear).error).toBeUndefined()
    expect(after({ type: 'failed', error: second }, clear).error).toBe(second)
  })
})

test('a made-up thread id gives way once, and not after connecting', () => {
  const named = (threadId?) => ({ type: 'thread-named', threadId })
  expect(after(named('a'), named('b')).threadId).toBe('a')
  expect(after(named(), named('b')).threadId).toBe('made-up')
  expect(after(connect, named('b')).threadId).toBe('made-up')
})

test('what the server rendered stays until a history brings runs', () => {
  const view = { messages: [] }
  const loading = reduce({ ...initial, serverRendered: view }, { type: 'history-started', view })
  expect(loading.beforeHistory).toBe(view)
  const ended = (hasRuns) => reduce(loading, { type: 'history-ended', hasRuns })
  expect(ended(false)).toMatchObject({ beforeHistory: undefined, serverRendered: view })
  expect(ended(true).serverRendered).toBeUndefined()
  expect(reduce(ended(false), { type: 'server-rendered-logged' }).serverRendered).toBeUndefined()
})

test.each([
  [[1999], 0],
  [[2000], 2000],
  [[-60_000, -59_000], -60_000],
  [[-60_000, 300], 0],
  [[60_000, NaN], 60_000],
])('clock differences of %j ms give an offset of %d', (offsets, expected) => {
  expect(after(...offsets.map((offsetMs) => ({ type: 'clock-compared', offsetMs }))).clockOffsetMs).toBe(
    expected,
  )
})
