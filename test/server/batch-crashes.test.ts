// The demo's batch is killed with SIGKILL just after a ledger write. A copy of what it left gets each next step.
import { cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { langGraphAgent } from '@holdpoint/server/langgraph'
import { afterAll, describe, expect, onTestFinished, test } from 'vitest'
import { batchGraph, batchOptions } from '../../apps/demo/src/server/batch.ts'
import { openLedger } from '../../apps/demo/src/server/ledger.ts'
import { eventually } from './support/api.ts'
import { checkpointerAt } from './support/databases.ts'
import { serve, tempFolder } from './support/harness.ts'
import { deployment, useBundle } from './support/processes.ts'

const program = useBundle('./server-process.ts', 'cjs')
const crashes = mkdtempSync(join(tmpdir(), 'holdpoint-crashes-'))
afterAll(() => rmSync(crashes, { recursive: true, force: true }))

/** Three suppliers are paid in two postings each. The fourth's two are made, and then reversed. */
const allWrites = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]
// `npm run test:crashes` takes them all.
const writes = import.meta.env.MODE === 'all' ? allWrites : [1, 9]
const suppliers = ['Alder Paper', 'Birch Freight', 'Cedar Print', 'Dogwood Labels', 'Elm Packaging']

async function crash(write: number) {
  const folder = join(crashes, String(write))
  mkdirSync(folder)
  const doomed = await deployment(program, { db: join(folder, 'threads.db'), graph: 'batch' }, folder).start({
    dieAfterWrite: write,
  })
  await doomed.resume(await doomed.say('Pay out 5 suppliers'), true).catch(() => {})
  await doomed.exited
  return folder
}

async function restartOn(crashed: string) {
  const folder = tempFolder()
  cpSync(crashed, folder, { recursive: true })
  const db = join(folder, 'threads.db')
  const ledger = openLedger(join(folder, 'ledger.db'))
  const { checkpointer, close } = await checkpointerAt(db)
  onTestFinished(async () => (await close(), ledger.close()))
  const agent = langGraphAgent({ graph: batchGraph(ledger, 1).compile({ checkpointer }), ...batchOptions })
  const server = serve(db, agent, { authenticate: () => ({ userId: 'ann' }), limits: { leaseMs: 400 } })
  const chat = server.chat()
  await chat.connect()
  const shown = () => chat.getSnapshot()
  const text = () =>
    shown()
      .messages.flatMap(({ parts }) => parts.map((part) => part.text))
      .join('\n')
  const rows = () => ledger.entries().reverse()
  const until = (status) =>
    eventually(async () => expect([shown().status, (await server.status()).status]).toEqual([status, status]))

  /** Each supplier's balance is one whole payment for each time that the chat says it was paid. */
  function expectAgreement(except?: string) {
    for (const supplier of suppliers.filter((name) => name !== except)) {
      const own = rows().filter(({ reference }) => reference === supplier)
      const balance = own.reduce((sum, { amount }) => sum + amount, 0)
      expect(balance, supplier).toBe(251.5 * (text().split(`Paid ${supplier} (`).length - 1))
    }
  }
  return { server, chat, shown, text, rows, until, expectAgreement }
}

describe.each(writes)('the batch, killed after ledger write %i,', (write) => {
  let crashed
  const restart = async () => restartOn(await (crashed ??= crash(write)))
  const paidBefore = Math.min(Math.floor((write - 1) / 2), 3)
  const payouts = (rows) => rows().filter(({ kind }) => kind === 'payout')

  test('goes on at a Retry, and posts nothing twice', async () => {
    const { chat, rows, text, until, expectAgreement } = await restart()
    await until('error')
    expect(rows()).toHaveLength(write)
    await chat.retry()
    await eventually(() => expect(text()).toContain('That payment was undone'))
    expect(rows().map(({ amount }) => amount)).toEqual([250, 1.5, 250, 1.5, 250, 1.5, 250, 1.5, -1.5, -250])
    expectAgreement()
  })

  test.each([
    ['Decline', 'reject'],
    ['Cancel', 'cancel'],
  ])('pays nothing after a %s, and undoes what was half done', async (_name, command) => {
    const { chat, shown, rows, text, until, expectAgreement } = await restart()
    await until('error')
    // The first payment settles the card. From then on, the next card to say no to is that of a new batch.
    expect(shown().interrupts).toHaveLength(paidBefore === 0 ? 1 : 0)
    if (paidBefore > 0) await chat.sendMessage('Pay out 2 suppliers')
    expect(await chat.interrupts[command](shown().interrupts[0].key)).toEqual({ ok: true })
    await until('ready')
    await chat.retry()
    expect(payouts(rows)).toHaveLength(Math.min(write, 8))
    expect(text()).toContain('That payment was undone')
    expectAgreement()
  })

  test('pays nothing after a Stop, warns of the payment in doubt, and settles it at a Retry', async () => {
    const { server, chat, shown, rows, text, until, expectAgreement } = await restart()
    expect(await chat.stop()).toEqual({ ok: true })
    await eventually(async () => expect(await server.status()).toMatchObject({ status: 'error' }))
    await until('error')
    expect([rows().length, shown().wakesAt]).toEqual([write, undefined])
    expect(shown().runs.at(-1).error.message).toContain('may or may not have happened')
    expectAgreement(suppliers[paidBefore])
    // The warning is on the card while that is open, and else in the notice. Each has a Retry.
    const warned = paidBefore === 0 ? shown().interrupts[0] : shown()
    expect(warned.error.message).toContain('may or may not have happened')
    await chat.retry()
    await eventually(() => expect(text()).toContain('That payment was undone'))
    expectAgreement()
  })

  test('undoes what was half done at a new message, and then pays the new batch', async () => {
    const { chat, shown, rows, text, until, expectAgreement } = await restart()
    await until('error')
    for (const { key } of shown().interrupts) await chat.interrupts.dismiss(key)
    await chat.sendMessage('Pay out 2 suppliers')
    expect(payouts(rows)).toHaveLength(Math.min(write, 8))
    expectAgreement()
    await chat.interrupts.approve(shown().interrupts[0].key)
    await eventually(() => expect(text()).toContain('The batch is complete.'))
    expect(payouts(rows)).toHaveLength(Math.min(write, 8) + 4)
    expectAgreement()
  })
})
