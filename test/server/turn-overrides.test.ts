// A message's `context` and `forwardedProps` hold for its turn and no other, whoever goes on with it.
import { expect, test } from 'vitest'
import { eventually } from './support/api.ts'
import { yes } from './support/company.ts'
import { newSqlite, refundAgent, serve } from './support/harness.ts'

const usual = { forwardedProps: { dryRun: false }, context: [] }
const override = { forwardedProps: { dryRun: true }, context: [{ description: 'Account', value: 'test' }] }
const keyOf = (chat) => chat.getSnapshot().interrupts[0].key

async function twoDevices(options?) {
  const agent = refundAgent()
  const server = serve(await newSqlite(), agent, options)
  const [laptop, phone] = [server.chat(usual), server.chat(usual)]
  await Promise.all([laptop.connect(), phone.connect()])
  const cardOn = (chat) => eventually(() => keyOf(chat))
  const lastExtras = () => {
    const { forwardedProps, context } = agent.inputs.at(-1)
    return { forwardedProps, context }
  }
  return { agent, server, laptop, phone, cardOn, lastExtras }
}

test('they reach a resume that the server makes for a rule', async () => {
  const { agent, laptop, lastExtras } = await twoDevices({ approvalRule: () => ({ answer: yes }) })
  await laptop.sendMessage('Refund', override)
  expect([agent.refunds, lastExtras()]).toEqual([['c1'], override])
})

test('they reach a resume from another device, and not its next message', async () => {
  const { laptop, phone, cardOn, lastExtras } = await twoDevices()
  await laptop.sendMessage('Refund', override)
  await phone.interrupts.approve(await cardOn(phone))
  expect(lastExtras()).toEqual(override)
  await phone.sendMessage('Again')
  expect(lastExtras()).toEqual(usual)
})

test('they outlast a resume by the server, in a turn that pauses twice', async () => {
  const inputs = []
  async function* agent(input, context) {
    const again = inputs.push(input) === 2
    yield* refundAgent({ calls: [again ? 'c2' : 'c1'] })(
      again ? { ...input, resume: undefined } : input,
      context,
    )
  }
  const server = serve(await newSqlite(), agent)
  const laptop = server.chat(usual)
  await laptop.sendMessage('Refund', override)
  await server.answer({ threadId: 't', key: keyOf(laptop), user: { userId: 'ann' }, answer: yes })
  const phone = server.chat(usual)
  await phone.connect()
  await eventually(() => expect(keyOf(phone)).toMatch(/\/c2$/))
  await phone.interrupts.approve(keyOf(phone))
  expect(inputs).toMatchObject([override, override, override])
})

test("what a message did not override is each device's own", async () => {
  const { server, laptop, cardOn, lastExtras } = await twoDevices()
  await laptop.sendMessage('Refund', { context: override.context })
  const phone = server.chat({ forwardedProps: { device: 'phone' } })
  await phone.connect()
  await phone.interrupts.approve(await cardOn(phone))
  expect(lastExtras()).toEqual({ forwardedProps: { device: 'phone' }, context: override.context })
})

test('they do not reach a later turn that another device began', async () => {
  const { laptop, phone, cardOn, lastExtras } = await twoDevices()
  await laptop.sendMessage('Refund', override)
  await laptop.interrupts.approve(keyOf(laptop))
  await eventually(() => expect(phone.getSnapshot()).toMatchObject({ status: 'ready', runs: { length: 2 } }))
  await phone.sendMessage('Again')
  await laptop.interrupts.approve(await cardOn(laptop))
  expect(lastExtras()).toEqual(usual)
})

test('they do not reach an earlier message that is answered again', async () => {
  const { laptop, lastExtras } = await twoDevices()
  for (const overrides of [{}, override]) {
    await laptop.sendMessage('Refund', overrides)
    await laptop.interrupts.approve(keyOf(laptop))
  }
  await laptop.regenerate()
  expect(lastExtras()).toEqual(override)
  await laptop.interrupts.approve(keyOf(laptop))
  await laptop.regenerate(laptop.getSnapshot().messages[0].id)
  expect(lastExtras()).toEqual(usual)
})
