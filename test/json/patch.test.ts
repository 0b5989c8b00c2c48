import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { applyPatch } from '../../packages/client/src/json/patch.ts'
import { seed } from '../support/seed.ts'
import { deepFreeze } from './freeze.ts'

const apply = (document, ...patch) => applyPatch(deepFreeze(document), deepFreeze(patch), new Set())

describe('each operation', () => {
  test.each([
    ['adds a member', { a: 1 }, { op: 'add', path: '/b', value: null }, { a: 1, b: null }],
    ['adds over a member', { a: 1 }, { op: 'add', path: '/a', value: 2 }, { a: 2 }],
    ['inserts an element', [1, 3], { op: 'add', path: '/1', value: 2 }, [1, 2, 3]],
    ['appends by index', [1], { op: 'add', path: '/1', value: 2 }, [1, 2]],
    ['appends a list as one element', [1], { op: 'add', path: '/-', value: [2] }, [1, [2]]],
    ['replaces the root', { a: 1 }, { op: 'replace', path: '', value: false }, false],
    ['removes an element', [1, 2, 3], { op: 'remove', path: '/1', value: 'ignored' }, [1, 3]],
    ['moves within a list', [1, 2, 3], { op: 'move', from: '/0', path: '/2' }, [2, 3, 1]],
    ['moves a child over its parent', { a: { b: 1 } }, { op: 'move', from: '/a/b', path: '/a' }, { a: 1 }],
    ['copies the root into itself', { a: 1 }, { op: 'copy', from: '', path: '/b' }, { a: 1, b: { a: 1 } }],
    [
      'tests in any key order',
      { a: 1, b: 2 },
      { op: 'test', path: '', value: { b: 2, a: 1 } },
      { a: 1, b: 2 },
    ],
    ['reads escapes', {}, { op: 'add', path: '/~01~1', value: 1 }, { '~1/': 1 }],
    ['reads the empty key', {}, { op: 'add', path: '/', value: 1 }, { '': 1 }],
  ])('%s', (_name, document, operation, expected) => {
    expect(apply(document, operation)).toEqual(expected)
  })

  test.each([
    { op: 'add', path: '/absent/deeper', value: 1 },
    { op: 'add', path: '/list/3', value: 1 },
    { op: 'add', path: '/list/01', value: 1 },
    { op: 'add', path: '/list/-1', value: 1 },
    { op: 'add', path: '/text/0', value: 1 },
    { op: 'add', path: 'list', value: 1 },
    { op: 'add', path: '/~2', value: 1 },
    { op: 'add', path: '/a' },
    { op: 'replace', path: '/absent', value: 1 },
    { op: 'replace', path: '/list/-', value: 1 },
    { op: 'replace', path: '/list/length', value: 0 },
    { op: 'replace', path: '/toString', value: 1 },
    { op: 'remove', path: '/list/2' },
    { op: 'remove', path: '' },
    { op: 'move', from: '/list', path: '/list/0' },
    { op: 'copy', from: '/constructor', path: '/a' },
    { op: 'test', path: '/list/0', value: '1' },
    { op: 'test', path: '/absent', value: null },
    { op: 'increment', from: '/text', path: '/a' },
  ])('refuses %j and names it', (operation) => {
    expect(() =>
      apply({ list: [1, 2], text: 'abc' }, { op: 'add', path: '/x', value: 1 }, operation),
    ).toThrow(`Operation 1 (${operation.op} "${operation.path}")`)
  })
})

test('__proto__ is only data', () => {
  expect(() => apply({}, { op: 'add', path: '/__proto__/polluted', value: 1 })).toThrow('Operation 0')
  const result = apply(
    {},
    { op: 'add', path: '/__proto__', value: {} },
    { op: 'add', path: '/__proto__/polluted', value: 1 },
  )
  expect(JSON.stringify(apply(result, { op: 'add', path: '/a', value: 2 }))).toBe(
    '{"__proto__":{"polluted":1},"a":2}',
  )
  expect(Object.getPrototypeOf(result)).toBe(Object.prototype)
  expect({}.polluted).toBeUndefined()
})

test('copies only the path to a change, and each container once until the drafts are cleared', () => {
  const before = deepFreeze({ rows: [{ n: 0 }, { n: 0 }], other: {} })
  const drafts = new Set()
  const first = applyPatch(before, [{ op: 'replace', path: '/rows/0/n', value: 1 }], drafts)
  expect(first.other).toBe(before.other)
  expect(first.rows[1]).toBe(before.rows[1])
  expect(applyPatch(first, [{ op: 'replace', path: '/rows/0/n', value: 2 }], drafts)).toBe(first)
  expect(drafts.size).toBe(3)
})

test('a failed patch does not leave a draft that a later copy would share', () => {
  const drafts = new Set()
  const run = (document, ...patch) => applyPatch(document, patch, drafts)
  const document = run({ a: { b: { n: 0 } } }, { op: 'replace', path: '/a/b/n', value: 1 })
  const failing = [
    { op: 'remove', path: '/a/b' },
    { op: 'copy', from: '/a', path: '/c' },
    { op: 'remove', path: '/absent' },
  ]
  expect(() => run(document, ...failing)).toThrow('Operation 2')
  expect(
    run(document, { op: 'copy', from: '/a', path: '/c' }, { op: 'replace', path: '/c/b/n', value: 2 }),
  ).toEqual({
    a: { b: { n: 1 } },
    c: { b: { n: 2 } },
  })
})

/** The RFC read literally, on a deep copy. */
function slowPatch(document, patch) {
  const box = { root: structuredClone(document) }
  const locate = (pointer, mustExist) => {
    const keys = `root${pointer}`.split('/')
    const key = keys.pop()
    const parent = keys.reduce((value, step) => (typeof value === 'object' ? value[step] : undefined), box)
    if (typeof parent !== 'object' || !parent || (mustExist && !(key in parent))) throw new Error('missing')
    return [parent, key]
  }
  const get = (pointer) => structuredClone(locate(pointer, true).reduce((parent, key) => parent[key]))
  const remove = (pointer) => {
    const [parent, key] = locate(pointer, true)
    if (Array.isArray(parent)) parent.splice(key, 1)
    else delete parent[key]
  }
  const add = (pointer, value) => {
    const [parent, key] = locate(pointer)
    if (!Array.isArray(parent)) parent[key] = structuredClone(value)
    else if (key === '-' || key <= parent.length)
      parent.splice(key === '-' ? Infinity : key, 0, structuredClone(value))
    else throw new Error('out of range')
  }
  for (const { op, path, from, value } of patch) {
    if (op === 'test') expect(get(path)).toEqual(value)
    if (op === 'move' && path.startsWith(`${from}/`)) throw new Error('into itself')
    const written = op === 'move' || op === 'copy' ? get(from) : value
    if (op === 'remove' || op === 'replace' || op === 'move') remove(op === 'move' ? from : path)
    if (op !== 'remove' && op !== 'test') add(path, written)
    if (box.root === undefined) throw new Error('no document')
  }
  return box.root
}

test('agrees with a literal reading of the RFC, and never changes what was published or sent', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(0, null, 'x'),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.record({ a: tie('value'), 0: tie('value') }, { noNullPrototype: true }),
    ),
  }))
  const pointer = fc
    .array(fc.constantFrom('/a', '/a', '/0', '/0', '/1', '/-'), { maxLength: 3 })
    .map((p) => p.join(''))
  const op = fc.constantFrom('add', 'add', 'copy', 'copy', 'move', 'replace', 'remove', 'test')
  const patch = fc.array(fc.record({ op, path: pointer, from: pointer, value }), {
    minLength: 1,
    maxLength: 3,
  })
  const steps = fc.array(fc.tuple(patch, fc.nat(5)), { minLength: 10, maxLength: 30 })
  const attempt = (run, otherwise) => {
    try {
      return { applied: true, document: run() }
    } catch {
      return { applied: false, document: otherwise }
    }
  }
  let applied = 0
  fc.assert(
    fc.property(steps, (list) => {
      const drafts = new Set()
      let expected = { document: { a: { a: [{ a: 0 }], 0: {} }, 0: [[0], { a: [] }] } }
      let actual = deepFreeze(structuredClone(expected))
      for (const [operations, dice] of deepFreeze(list)) {
        expected = attempt(() => slowPatch(expected.document, operations), expected.document)
        actual = attempt(() => applyPatch(actual.document, operations, drafts), actual.document)
        expect(actual).toEqual(expected)
        applied += actual.applied
        if (dice > 0) continue
        drafts.clear()
        deepFreeze(actual.document)
      }
    }),
    { seed, numRuns: 600 },
  )
  expect(applied).toBeGreaterThan(500)
})
