import { verifyEvents } from '@ag-ui/client'
import fc from 'fast-check'
import { from } from 'rxjs'
import { describe, expect, test } from 'vitest'
import { seed } from '../support/seed.ts'
import { breach, decode, failed, finished, started } from './support.ts'

const event = (type, fields) => (id, subagentRunId, extra) => ({
  type,
  ...fields(id),
  subagentRunId,
  ...extra,
})
const ofMessage = (messageId) => ({ messageId })
const open = event('TEXT_MESSAGE_START', ofMessage)
const write = event('TEXT_MESSAGE_CONTENT', (messageId) => ({ messageId, delta: 'x' }))
const close = event('TEXT_MESSAGE_END', ofMessage)
const call = event('TOOL_CALL_START', (toolCallId) => ({ toolCallId, toolCallName: 'f' }))
const endCall = event('TOOL_CALL_END', (toolCallId) => ({ toolCallId }))
const span = event('REASONING_START', ofMessage)
const endSpan = event('REASONING_END', ofMessage)
const think = event('REASONING_MESSAGE_START', (messageId) => ({ messageId, role: 'reasoning' }))
const step = event('STEP_STARTED', (stepName) => ({ stepName }))
const endStep = event('STEP_FINISHED', (stepName) => ({ stepName }))
const spawn = (subagentRunId, extra) => ({ type: 'SUBAGENT_STARTED', subagentRunId, name: 'n', ...extra })
const done = (subagentRunId) => ({ type: 'SUBAGENT_FINISHED', subagentRunId })
const inM = { parentMessageId: 'm' }

describe('a strict stream accepts', () => {
  test.each([
    ['a lone error', [failed]],
    ['an error after the finish, then a new run', [started, finished, failed, started, finished]],
    [
      'an error that abandons open items',
      [started, open('m'), spawn('s'), failed, started, open('m'), spawn('s')],
    ],
    [
      'one id in several kinds',
      [started, open('x'), call('x'), span('x'), think('x'), close('x'), endSpan('x')],
    ],
    ['steps that overlap', [started, step('a'), step('b'), step('a', 's'), endStep('a'), endStep('a', 's')]],
    [
      'an untagged continuation of an unannounced owner',
      [started, open('m', 's'), write('m'), close('m', 's')],
    ],
    [
      'a finished subagent as a parent',
      [started, spawn('s'), done('s'), spawn('t', { parentSubagentRunId: 's' })],
    ],
    [
      "a call that inherits its message's owner",
      [started, open('m', 's'), call('c', undefined, inM), endCall('c', 's')],
    ],
  ])('%s', (_name, stream) => {
    expect(decode(stream, { strict: true })).toEqual({ events: stream, diagnostics: [] })
  })

  test('our own facts anywhere', () => {
    const fact = { type: 'CUSTOM', name: 'holdpoint.staged', value: {} }
    const stream = [fact, started, fact, finished, fact]
    expect(decode(stream, { strict: true }).events).toEqual(stream)
  })
})

describe('a strict stream fails, and any other passes the events on, where one', () => {
  test.each([
    ['came outside a run', [finished]],
    ['came outside a run', [{ type: 'CUSTOM', name: 'other', value: 1 }]],
    ['came outside a run', [started, finished, finished]],
    ['came outside a run', [started, failed, failed]],
    ['came outside a run', [started, failed, open('m')]],
    ['came while a run was open', [started, started]],
    ['starts TEXT_MESSAGE "m" again', [started, open('m'), open('m')]],
    ['starts STEP "a" again', [started, step('a'), step('a')]],
    ['starts SUBAGENT "s" again', [started, spawn('s'), done('s'), spawn('s')]],
    ['TEXT_MESSAGE "m" was not open', [started, open('m'), close('m'), write('m')]],
    ['TEXT_MESSAGE "m" was not open', [started, open('m'), failed, started, write('m')]],
    ['TOOL_CALL "c" was not open', [started, endCall('c')]],
    ['REASONING "x" was not open', [started, think('x'), endSpan('x')]],
    ['STEP "a" was not open', [started, step('a', 's'), endStep('a')]],
    ['SUBAGENT "s" was not open', [started, { type: 'SUBAGENT_ERROR', subagentRunId: 's', message: 'x' }]],
    ['TEXT_MESSAGE "m" was open', [started, open('m'), { ...finished, outcome: { type: 'cancelled' } }]],
    ['TOOL_CALL "c" was open', [started, call('c'), finished]],
    ['REASONING "x" was open', [started, span('x'), finished]],
    ['STEP "a" was open', [started, step('a'), finished]],
    ['SUBAGENT "s" was open', [started, spawn('s'), finished]],
    ['names the unknown parent "p"', [started, spawn('s', { parentSubagentRunId: 'p' })]],
    ['gives TEXT_MESSAGE "m" another owner', [started, open('m', 's'), write('m', 't')]],
    ['gives TEXT_MESSAGE "m" another owner', [started, open('m'), write('m', 't')]],
    ['gives TOOL_CALL "c" another owner', [started, open('m', 's'), close('m'), call('c', 't', inM)]],
  ])('%s (%#)', (rule, stream) => {
    expect(() => decode(stream.slice(0, -1), { strict: true })).not.toThrow()
    expect(() => decode(stream, { strict: true })).toThrow(breach(rule))
    expect(decode(stream)).toEqual({ events: stream, diagnostics: [] })
  })
})

test("agrees with the reference client's sequence check on generated streams", () => {
  const owners = [undefined, 's', 't']
  const moves = [
    started,
    finished,
    failed,
    spawn('s'),
    spawn('t', { parentSubagentRunId: 's' }),
    done('s'),
    done('t'),
    ...[open, write, close, call, endCall, span, endSpan, step, endStep].flatMap((make) =>
      owners.map((owner) =>
        make(make === call || make === endCall ? 'c' : make === span || make === endSpan ? 'x' : 'm', owner),
      ),
    ),
    ...owners.map((owner) => call('c', owner, inM)),
  ]
  const theirs = (stream) => {
    let accepted = true
    verifyEvents()(from(stream)).subscribe({ error: () => (accepted = false) })
    return accepted
  }
  const ours = (stream) => {
    try {
      return decode(stream, { strict: true }).events.length > 0
    } catch {
      return false
    }
  }
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...moves), { maxLength: 40, size: 'max' }), (tried) => {
      // A refused move is left out, so that streams grow long.
      const stream = [started]
      for (const move of tried) {
        stream.push(move)
        const accepted = theirs(stream)
        expect(ours(stream)).toBe(accepted)
        if (!accepted) stream.pop()
      }
    }),
    { seed, numRuns: 300 },
  )
})
