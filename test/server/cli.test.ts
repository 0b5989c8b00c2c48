import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { get } from 'node:http'
import { join } from 'node:path'
import {
  runEvents,
  sseResponse,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import { describe, expect, onTestFinished, test } from 'vitest'
import { describeWithPostgres, usePostgres } from '../support/postgres.ts'
import { answer, apiOf, eventually, interruptsOf, textOf, typesOf } from './support/api.ts'
import { company, edit, no } from './support/company.ts'
import { newSqlite, onPort, tempFolder } from './support/harness.ts'
import { useBundle } from './support/processes.ts'

const program = useBundle('../../../packages/server/src/bin.ts', 'esm')

function holdpoint(args: string[], { cwd = tempFolder(), env = {}, input = '' } = {}) {
  const child = spawn(process.execPath, [program, ...args], {
    cwd,
    env: { ...process.env, HOLDPOINT_TOKEN: '', HOLDPOINT_DB: '', ...env },
  })
  onTestFinished(() => void child.kill('SIGKILL'))
  const output = { stdout: '', stderr: '' }
  for (const name in output) child[name].on('data', (text) => (output[name] += text))
  child.stdin.end(input)
  return { child, output, result: once(child, 'close').then(([code]) => ({ code, ...output })) }
}

async function serving(args: string[], options?) {
  const command = holdpoint(['serve', '--port', '0', ...args], options)
  const base = await eventually(() => /http:\/\/127\.0\.0\.1:\d+/.exec(command.output.stdout)![0])
  return { ...command, ...apiOf(fetch, base), base }
}

/** What LangGraph's own server sends by default: no standard pause, and its own id at the end. */
async function legacyLangGraph() {
  const requests = []
  const url = await onPort(async (request) => {
    if (request.method !== 'POST') return new Response(null, { status: 405 })
    const input = await request.json()
    requests.push({ ...input, key: request.headers.get('x-api-key') })
    const [start, finish] = runEvents(input)
    const asks = {
      type: 'CUSTOM',
      name: 'on_interrupt',
      value: '{"message":"Ship it?"}',
      rawEvent: { id: 'a'.repeat(32) },
    }
    return sseResponse([
      start,
      ...(input.forwardedProps.command ? textEvents('m', 'Shipped.') : [asks]),
      { ...finish, runId: 'its-own' },
    ])
  })
  return { url, requests }
}

async function approveAcrossRestart(db: string) {
  const { url, requests } = await legacyLangGraph()
  const args = ['--agent', url, '--db', db, '--dialect', 'langgraph', '--header', 'X-Api-Key: k1']
  const first = await serving(args)
  const pause = await first.say('Go', { runId: 'r' })
  expect(typesOf(pause)).toEqual(['RUN_STARTED', 'RUN_FINISHED'])
  expect([pause.at(-1).runId, interruptsOf(pause)[0].message]).toEqual(['r', 'Ship it?'])
  await first.follow()
  first.child.kill('SIGTERM')
  expect(await first.result).toMatchObject({ code: 0, stderr: '' })

  const second = await serving(args)
  expect(textOf(await second.resume(pause, 'yes'))).toBe('Shipped.')
  expect((await second.post({ resume: [answer(interruptsOf(pause)[0].id, 'yes')] })).status).toBe(409)
  expect(requests).toMatchObject([
    { key: 'k1' },
    { forwardedProps: { command: { resume: { ['a'.repeat(32)]: 'yes' } } } },
  ])
}

describeWithPostgres('holdpoint serve --db postgres://', () => {
  const newDb = usePostgres()
  test('keeps a pause across a restart', async () => approveAcrossRestart(await newDb()))
})

describe('holdpoint serve', () => {
  test('turns a dialect into plain AG-UI, and keeps a pause across a restart', () =>
    approveAcrossRestart(join(tempFolder(), 'new', 'threads.db')))

  test('names the dialect that an agent needs, and answers only under a loopback name', async () => {
    const server = await serving(['--agent', (await legacyLangGraph()).url])
    await server.say('Go')
    await eventually(() => expect(server.output.stderr).toContain('needs the langGraph dialect'))
    const [response] = await once(
      get(`${server.base}/threads`, { headers: { host: 'rebound.example' } }),
      'response',
    )
    expect(response.resume().statusCode).toBe(401)
  })

  test('takes a token, or a module, as authentication', async () => {
    const { url } = await legacyLangGraph()
    const withToken = await serving(['--agent', url], { env: { HOLDPOINT_TOKEN: 'secret' } })
    const statusWith = async (authorization) =>
      (await withToken.call('GET', '/threads', undefined, { authorization })).status
    expect([
      await statusWith(''),
      await statusWith('Bearer secre'),
      await statusWith('Bearer secret'),
    ]).toEqual([401, 401, 200])

    const cwd = tempFolder()
    writeFileSync(
      join(cwd, 'auth.mjs'),
      "export const authenticate = ({ headers }) => ({ userId: headers.get('x-user') })",
    )
    const withModule = await serving(['--agent', url, '--auth', 'auth.mjs'], { cwd })
    await withModule.say('Go')
    expect((await withModule.as('bob').call('GET', '/threads/t/status')).status).toBe(403)
  })

  test('says what is wrong with its arguments, and refuses any address but loopback without authentication', async () => {
    const agent = ['--agent', (await legacyLangGraph()).url]
    // The database is one that cannot be opened, so even a broken check would end the command before it listens.
    const unopenable = ['--db', tempFolder()]
    const cases = [
      [['serve', ...agent, ...unopenable, '--host', '0.0.0.0'], 2, 'Set HOLDPOINT_TOKEN or --auth'],
      [['serve', ...agent, ...unopenable], 1, `Cannot open ${unopenable[1]}`],
      [['serve'], 2, '--agent needs'],
      [['serve', ...agent, '--dialect', 'klingon'], 2, 'Choose from tanStack'],
      [['serve', '--nope'], 2, '--nope'],
      [['dance'], 2, 'no command "dance"'],
    ]
    for (const [args, code, words] of cases) {
      expect(await holdpoint(args).result).toEqual({
        code,
        stdout: '',
        stderr: expect.stringContaining(words),
      })
    }
  })
})

describe('holdpoint inspect', () => {
  const history = JSON.stringify([
    ...runEvents(
      { runId: 'A', interrupts: [{ id: 'a', reason: 'tool_call', toolCallId: 'c1' }] },
      toolCallEvents('c1', 'refund', {}),
    ),
    ...runEvents(
      {
        runId: 'B',
        parentRunId: 'A',
        resume: [answer('a')],
        interrupts: [{ id: 'b', reason: 'x', message: 'Sure?\u001b[2J\n\u202e\u009b' }],
      },
      toolResultEvent('c1', {}),
    ),
    ...runEvents({ runId: 'C', error: { message: 'Boom' } }),
  ])

  test('prints the run tree and why each interrupt is open or settled, with control characters spelt out', async () => {
    const cwd = tempFolder()
    writeFileSync(join(cwd, 'history.json'), history)
    expect((await holdpoint(['inspect', 'history.json'], { cwd }).result).stdout.split('\n')).toEqual([
      'Thread thread: error, 3 runs, 1 open interrupt',
      '',
      'A: paused',
      '  ? a (refund): settled, resolved',
      '    because run B carries the result of its tool call',
      '    answer {"approved":true}',
      '  B: paused',
      '    ? b (Sure?\\u001b[2J\\u000a\\u202e\\u009b): open, pending',
      '      because no later run answers it or continues its run',
      'C: failed (Boom)',
      '',
    ])
  })

  test('--json says the same, from standard input too', async () => {
    const { stdout } = await holdpoint(['inspect', '-', '--json'], { input: history }).result
    expect(stdout).toMatch(/^[\n -~]+$/)
    expect(JSON.parse(stdout)).toMatchObject({
      runs: [{ id: 'A' }, { id: 'B', parentId: 'A' }, { id: 'C' }],
      interrupts: [
        { open: false, settledBy: { rule: 'result' } },
        { open: true, message: 'Sure?\u001b[2J\n\u202e\u009b' },
      ],
    })
  })

  test('names the cause when a file is missing or is no history', async () => {
    expect(await holdpoint(['inspect', 'none.json']).result).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^.*no such file.*\n$/),
    })
    expect(await holdpoint(['inspect', '-'], { input: '[{"type":' }).result).toMatchObject({
      code: 1,
      stdout: '',
    })
  })
})

describe('holdpoint decisions', () => {
  test("prints the trail as JSON Lines, and as CSV in which no user's text is a formula", async () => {
    const db = await newSqlite()
    const server = company(db, { authorize: () => true })
    const [wire, ...others] = await server.ask('20000 1 2 3')
    await server.vote('max', wire, edit(15_000))
    await server.vote('@mia', wire, edit(15_000))
    const reasons = ['=1+1', ' -2;+3 "Zoë",\n=4', '\t＝5\u001b[2J']
    for (const [index, card] of others.entries())
      await server.vote('ann', card, { ...no, reason: reasons[index] })
    await server.trail(4)
    const print = async (...args) => (await holdpoint(['decisions', '--db', db, ...args]).result).stdout

    const lines = (await print()).trimEnd().split('\n')
    expect(lines.map((line) => JSON.parse(line))).toEqual((await server.decisions()).items)
    const [header, ...rows] = (await print('--format', 'csv')).trim().split('\r\n')
    const records = rows.map((row) => {
      const cells = Array.from(row.matchAll(/"((?:[^"]|"")*)"/g), ([, cell]) => cell.replaceAll('""', '"'))
      return Object.fromEntries(header.split(',').map((name, index) => [name, cells[index]]))
    })
    expect(records).toMatchObject([
      {
        decision: 'edited',
        by: "'@mia",
        proposed: '{"amount":20000}',
        edited: '{"amount":15000}',
        required: '2',
      },
      { decision: 'rejected', reason: "'=1+1" },
      { reason: `' -2;'+3 "Zoë",\\u000a=4` },
      { reason: '\\u0009＝5\\u001b[2J' },
    ])
    expect(await print('--to', '2020-01-01')).toBe('')
    expect(await holdpoint(['decisions', '--db', db, '--from', '1/2/27']).result).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('--from must be a date'),
    })
  })

  test('names a database that is missing, and makes none', async () => {
    expect(await holdpoint(['decisions', '--db', 'typo.db']).result).toMatchObject({
      code: 1,
      stderr: 'holdpoint: There is no database at typo.db.\n',
    })
  })
})
