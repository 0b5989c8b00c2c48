import { execFileSync } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { EventType } from '@ag-ui/core'
import { EventSchema, RunAgentInputSchema } from '@ag-ui/core/schemas'
import { expect, test } from 'vitest'
import { conforms } from '../../packages/client/src/protocol/check.ts'
import { checkRunInput } from '../../packages/client/src/protocol/decoder.ts'
import { eventShape } from '../../packages/client/src/protocol/shapes.ts'
import { examples, mutationsOf, runInput } from './examples.ts'
import { decode } from './support.ts'

const isValid = (event) => EventSchema.safeParse(event).success

test('the examples cover every type, and every field that @ag-ui/core knows for it', () => {
  expect(new Set(examples.map(({ type }) => type))).toEqual(new Set(Object.values(EventType)))
  for (const { shape } of EventSchema.options) {
    const used = examples.filter(({ type }) => type === shape.type.value).flatMap(Object.keys)
    expect(new Set(used)).toEqual(new Set(Object.keys(shape)))
  }
})

test.each(examples)('$type: each change of one value gets the verdict that @ag-ui/core gives', (example) => {
  for (const event of [example, ...mutationsOf(example)]) {
    // The one null that @ag-ui/core reads as absent, and so the one valid event that we change.
    const hasNullState = event.input?.state === null
    // @ag-ui/core lets unknown fields through, and leaves stripping them to the client.
    const hasUnknownField = event.usage?.toString === 1 || event.usage?.[0]?.toString === 1
    expect(conforms(event, eventShape), JSON.stringify(event)).toBe(
      isValid(event) && !hasNullState && !hasUnknownField,
    )
  }
})

test.each(examples)('$type: whatever is kept of a damaged event is valid', (example) => {
  for (const event of mutationsOf(example)) {
    const { events, diagnostics } = decode([event])
    expect(
      events.filter((kept) => !isValid(kept)),
      JSON.stringify(event),
    ).toEqual([])
    if (events.length === 0) expect(diagnostics).not.toEqual([])
  }
})

test('a token with no extras is checked as strictly as any other event', () => {
  const tokens = [
    { type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta: 'x' },
    { type: 'TOOL_CALL_ARGS', toolCallId: 'c', delta: 'x', timestamp: 1 },
    { type: 'TOOL_CALL_ARGS', messageId: 'm', delta: 'x' },
    { type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta: 'x', extra: 1 },
  ]
  for (const event of tokens.flatMap((token) => [token, ...mutationsOf(token)])) {
    expect(decode([event]).events[0] === event, JSON.stringify(event)).toBe(conforms(event, eventShape))
  }
})

test('a clean event comes out as the same object', () => {
  for (const event of examples.filter(({ type }) => !type.endsWith('_CHUNK'))) {
    const { events, diagnostics } = decode([event])
    expect(events[0]).toBe(event)
    expect(diagnostics).toEqual([])
  }
})

test('no damage to one field turns a pause or a failure into anything else', () => {
  const pause = examples.find(({ outcome }) => outcome?.type === 'interrupt')
  for (const event of mutationsOf(pause)) {
    if (event.type !== pause.type || event.outcome?.type !== 'interrupt') continue
    expect(decode([event]).events[0].outcome.interrupts, JSON.stringify(event)).toHaveLength(1)
  }
  for (const event of mutationsOf(examples.find(({ type }) => type === 'RUN_ERROR'))) {
    if (event.type === 'RUN_ERROR') expect(decode([event]).events).toMatchObject([{ type: 'RUN_ERROR' }])
  }
})

test('checkRunInput takes what @ag-ui/core takes, and gives nothing that it refuses', () => {
  for (const input of [runInput, ...mutationsOf(runInput)]) {
    let checked
    try {
      checked = checkRunInput(input)
    } catch (error) {
      expect(error.code).toBe('protocol')
    }
    expect(RunAgentInputSchema.safeParse(checked ?? input).success, JSON.stringify(input)).toBe(
      Boolean(checked),
    )
  }
})

test("our types accept @ag-ui/core's", () => {
  const here = (path) => fileURLToPath(new URL(path, import.meta.url))
  const compile = () =>
    execFileSync(process.execPath, [here('../../node_modules/typescript/bin/tsc'), '-p', here('types')], {
      stdio: ['ignore', 'inherit', 'inherit'],
    })
  expect(compile).not.toThrow()
})
