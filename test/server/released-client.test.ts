// The client of the first release, built from this repository's history, against today's server.
import { execFileSync, spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { eventually } from './support/api.ts'
import { company, edit, yes } from './support/company.ts'
import { newSqlite } from './support/harness.ts'

const release = 'cca11e9'
const root = fileURLToPath(new URL('../..', import.meta.url))
// A shallow clone, or a copy with no history, does not have the release.
const hasRelease = spawnSync('git', ['cat-file', '-e', `${release}^{commit}`], { cwd: root }).status === 0
const cards = (chat) => chat.getSnapshot().interrupts

describe.skipIf(!hasRelease)('a client of version 0.1', () => {
  let folder, released
  beforeAll(async () => {
    // From here, the dependencies of that release resolve: the tests' own package lists them.
    const cache = join(root, 'test/node_modules/.cache')
    mkdirSync(cache, { recursive: true })
    folder = mkdtempSync(join(cache, 'released-'))
    const input = execFileSync('git', ['archive', `${release}:packages/client/src`], {
      cwd: root,
      maxBuffer: 2 ** 24,
    })
    execFileSync('tar', ['-x', '-C', folder], { input })
    const outfile = join(folder, 'client.mjs')
    await build({
      entryPoints: [join(folder, 'index.ts')],
      outfile,
      bundle: true,
      format: 'esm',
      logLevel: 'error',
    })
    released = await import(outfile)
  })
  afterAll(() => rmSync(folder, { recursive: true, force: true }))

  async function connect(server, user, options?) {
    const fetch = (url, init) => server.fetch(new Request(url, init))
    const transport = released.serverTransport({
      baseUrl: 'http://127.0.0.1',
      headers: { 'x-user': user },
      fetch,
    })
    const chat = new released.ChatClient({ threadId: 't', transport, strict: true, ...options })
    onTestFinished(() => chat.dispose())
    expect(await chat.connect()).toEqual({ ok: true })
    return chat
  }

  test('sends, approves, dismisses and lists as before', async () => {
    const server = company(await newSqlite())
    const ann = await connect(server, 'ann')
    await ann.sendMessage('50')
    expect((await ann.threads.inbox()).items).toHaveLength(1)
    expect(await ann.interrupts.approve(cards(ann)[0].key, { editedArgs: { amount: 40 } })).toEqual({
      ok: true,
    })
    await ann.sendMessage('60')
    await ann.interrupts.dismiss(cards(ann)[0].key)
    expect(await ann.sendMessage('70')).toEqual({ ok: true })
    await server.call('POST', '/threads/t/dismiss', { key: cards(ann)[0].key })
    await eventually(() => expect(ann.getSnapshot()).toMatchObject({ status: 'ready', interrupts: [] }))
    expect(await server.trail(3)).toMatchObject([
      { answer: { by: 'ann' } },
      { dismissed: { by: 'ann' } },
      { dismissed: { by: 'ann' } },
    ])
    expect(server.agent.wired).toEqual([40])
  })

  test('has one vote, however it is sent, and is told so', async () => {
    const server = company(await newSqlite())
    const [{ key }] = await server.ask('20000')
    const [max, mia] = [await connect(server, 'max'), await connect(server, 'mia')]
    expect((await max.interrupts.approve(key)).error.message).toContain('Your answer is recorded')
    for (const again of [() => max.retry(), () => max.interrupts.approve(key), () => max.interrupts.submit()])
      expect((await again()).error.message).toContain('approved this already')
    expect(server.agent.wired).toEqual([])
    expect(await mia.interrupts.approve(key)).toEqual({ ok: true })
    await eventually(() =>
      expect(max.getSnapshot()).toMatchObject({ interrupts: [], decisions: [{ answer: { by: 'mia' } }] }),
    )
    expect(server.agent.wired).toEqual([20_000])
  })

  test('cannot approve an edit that it does not show', async () => {
    const server = company(await newSqlite())
    const [card] = await server.ask('20000')
    await server.vote('mia', card, edit(45_000))
    expect((await (await connect(server, 'max')).interrupts.approve(card.key)).error.message).toContain(
      'edited',
    )
    expect(server.agent.wired).toEqual([])
  })

  test("has its policy's answer recorded as a policy's", async () => {
    const server = company(await newSqlite())
    await (await connect(server, 'ann', { policy: () => yes })).sendMessage('50')
    expect(await server.trail()).toMatchObject([{ answer: { by: 'ann', via: 'policy' } }])
  })
})
