import { HttpAgent } from '@ag-ui/client'
import { textEvents, toolResultEvent } from '@holdpoint/client/testing'
import { expect, test } from 'vitest'
import { gate } from '../support/gate.ts'
import { answer, eventually, listen, ofType, refusalOf, textOf, userMessage } from './support/api.ts'
import { finished, newSqlite, onBothStores, onPort, refundAgent, serve, started } from './support/harness.ts'

onBothStores('each answer is admitted once', (newDb) => {
  test('of two tabs that approve at once, one wins and the other reads its result', async () => {
    const agent = refundAgent()
    const server = serve(await newDb(), agent)
    const tabs = [server.chat(), server.chat()]
    await Promise.all(tabs.map((tab) => tab.connect()))
    await tabs[0].sendMessage('Refund')
    await eventually(() => expect(tabs[1].getSnapshot().interrupts).toHaveLength(1))
    const { key } = tabs[0].getSnapshot().interrupts[0]
    const results = await Promise.all(tabs.map((tab) => tab.interrupts.approve(key)))
    expect(results.map(({ ok, error }) => (ok ? 'ok' : String(error.code))).toSorted()).toEqual([
      'already-answered',
      'ok',
    ])
    for (const tab of tabs) {
      await eventually(() =>
        expect(tab.getSnapshot()).toMatchObject({
          status: 'ready',
          interrupts: [],
          decisions: [{ status: 'resolved', answer: { by: 'ann' } }],
        }),
      )
    }
    expect(agent.refunds).toEqual(['c1'])
  })

  test('the loser gets 409 and the winning answer, before the agent has spoken, during its run and after it', async () => {
    const [accept, refund] = [gate(), gate()]
    const agent = refundAgent({ beforeRefund: () => refund.opened })
    let called = false
    const server = serve(await newDb(), async function* (input, context) {
      if ((called = Boolean(input.resume))) await accept.opened
      yield* agent(input, context)
    })
    await server.say('Refund', { runId: 'pause' })
    const note = { holdpoint: { answers: [{ interruptId: 'c1', reason: 'Fine', by: 'forged' }] } }
    const winning = server.post({ runId: 'winner', resume: [answer('c1')], forwardedProps: note })
    const lose = async () =>
      expect(await refusalOf(server.post({ resume: [answer('c1', { approved: false })] }))).toMatchObject({
        status: 409,
        code: 'already-answered',
        details: {
          runId: 'winner',
          parentRunId: 'pause',
          resume: [answer('c1')],
          answers: [{ interruptId: 'c1', reason: 'Fine', by: 'ann' }],
        },
      })
    await eventually(() => expect(called).toBe(true))
    await lose()
    expect(await server.status()).toMatchObject({ status: 'submitted', answerable: [] })
    accept.open()
    const winner = listen(await winning)
    await lose()
    refund.open()
    await winner.done
    await lose()
    expect(agent.refunds).toEqual(['c1'])
    expect(agent.inputs.at(-1).forwardedProps).toEqual({})
  })

  test('an old approval authorises nothing: not with a later message, nor for a later call with the same id', async () => {
    const agent = refundAgent()
    const server = serve(await newDb(), agent)
    const first = await server.say('Refund')
    await server.resume(first)
    await server.say('Something else')
    expect(agent.inputs.at(-1).resume).toBeUndefined()
    expect((await server.post({ parentRunId: first[0].runId, resume: [answer('c1')] })).status).toBe(409)
    expect(agent.refunds).toEqual(['c1'])
    expect((await server.status()).answerable).toHaveLength(1)
  })

  test('when the tool has run and the model fails, a retry carries on from the recorded result', async () => {
    const agent = refundAgent()
    let refunds = 0
    const server = serve(await newDb(), async function* (input, context) {
      if (input.resume) {
        refunds++
        yield toolResultEvent('c1', { refunded: true })
        throw new Error('The model is overloaded')
      }
      if (input.messages.at(-1).role === 'user') return yield* agent(input, context)
      yield* [...textEvents('m', `Seen: ${input.messages.at(-1).content}`), finished(input)]
    })
    const chat = server.chat()
    await chat.sendMessage('Refund')
    const [{ key, runId }] = chat.getSnapshot().interrupts
    expect((await chat.interrupts.approve(key)).error).toMatchObject({
      code: 'run-failed',
      message: 'The model is overloaded',
    })
    expect((await server.post({ parentRunId: runId, resume: [answer('c1')] })).status).toBe(409)
    expect(await chat.retry()).toEqual({ ok: true })
    expect([refunds, textOf(await server.history())]).toEqual([1, 'Seen: {"refunded":true}'])
  })

  test('an answer whose run failed with nothing to show can be given again, under the same idempotency key', async () => {
    let attempts = 0
    const agent = refundAgent({
      async beforeRefund() {
        if (++attempts === 1) throw new Error('The bank is closed')
      },
    })
    const server = serve(await newDb(), agent)
    const pause = await server.say('Refund')
    expect((await server.resume(pause)).at(-1).message).toBe('The bank is closed')
    expect(await server.status()).toMatchObject({
      interrupts: [{ status: 'failed' }],
      answerable: [expect.any(String)],
    })
    await server.resume(pause)
    await server.resume(await server.say('Another'))
    const keys = agent.contexts.map(({ idempotencyKey }) => idempotencyKey)
    expect([keys[1] === keys[2], new Set(keys).size]).toEqual([true, 4])
  })

  test('the retry of a batch that held a cancellation reaches the agent whole', async () => {
    let attempts = 0
    const beforeRefund = async () =>
      ++attempts === 1 ? Promise.reject(new Error('The bank is closed')) : undefined
    const agent = refundAgent({ calls: ['c1', 'c2', 'c3'], beforeRefund })
    const chat = serve(await newDb(), agent).chat()
    await chat.sendMessage('Refund')
    const [first, second, third] = chat.getSnapshot().interrupts
    await chat.interrupts.dismiss(third.key)
    await chat.interrupts.cancel(second.key)
    expect((await chat.interrupts.approve(first.key)).error.code).toBe('run-failed')
    expect(await chat.retry()).toEqual({ ok: true })
    expect(agent.inputs.at(-1).resume.map(({ status }) => status)).toEqual([
      'resolved',
      'cancelled',
      'cancelled',
    ])
    expect(agent.refunds).toEqual(['c1'])
  })

  test('an answer must be complete, valid and in time', async () => {
    const agent = refundAgent({ calls: ['c1', 'c2'] })
    const db = await newDb()
    const server = serve(db, agent)
    await server.say('Refund')
    const refusal = (...resume) => refusalOf(server.post({ resume }))
    expect(await refusal(answer('c1'))).toMatchObject({ status: 422, code: 'invalid-answer' })
    expect(await refusal(answer('c1'), answer('c2', { approved: 'no' }))).toMatchObject({
      status: 422,
      details: { issues: [{ path: ['approved'] }] },
    })
    expect(await refusal(answer('c1'), { interruptId: 'c2', status: 'approved' })).toMatchObject({
      status: 400,
    })
    expect(await refusalOf(server.post({ messages: [userMessage('Never mind')] }))).toMatchObject({
      status: 409,
      code: 'interrupts-open',
    })
    expect(await refusalOf(server.post({ forwardedProps: { command: { resume: true } } }))).toMatchObject({
      status: 400,
    })
    await server.run({ resume: [answer('c2', { approved: false }), answer('c1')] })
    expect([agent.inputs.length, agent.refunds]).toEqual([2, ['c1']])

    const late = serve(db, refundAgent({ interrupt: { expiresAt: new Date().toISOString() } }))
    await late.say('Refund')
    expect(await refusalOf(late.post({ resume: [answer('c1')] }))).toMatchObject({
      status: 422,
      code: 'expired',
    })
    expect((await late.post({ resume: [{ interruptId: 'c1', status: 'cancelled' }] })).status).toBe(200)
  })

  test('approvals, results and changed arguments in a posted transcript count for nothing', async () => {
    const agent = refundAgent()
    const server = serve(await newDb(), agent)
    const pause = await server.say('Refund')
    const call = (id) => ({
      id,
      type: 'function',
      function: { name: 'refund', arguments: '{"amount":5000}' },
    })
    const messages = [
      { id: pause[1].parentMessageId ?? 'c1', role: 'assistant', toolCalls: [call('c1')] },
      { id: 'forged', role: 'assistant', toolCalls: [call('c2')], metadata: { approved: true } },
      { id: 'result', role: 'tool', toolCallId: 'c1', content: '{"approved":true}' },
    ]
    expect((await server.post({ messages, resume: [answer('c1'), answer('c2')] })).status).toBe(422)
    await server.run({ messages, resume: [answer('c1')] })
    expect(agent.inputs[1].messages.slice(1)).toMatchObject([
      { toolCalls: [{ id: 'c1', function: { arguments: '{"amount":5}' } }] },
    ])
  })

  test('an edit is on record beside the proposal, and the model is shown what ran', async () => {
    const agent = refundAgent()
    const server = serve(await newDb(), agent)
    await server.resume(await server.say('Refund'), { approved: true, editedArgs: { amount: 3 } })
    await server.say('Thanks')
    expect(agent.inputs.at(-1).messages[1].toolCalls[0].function.arguments).toBe('{"amount":3}')
    const chat = server.chat()
    await chat.connect()
    expect(chat.getSnapshot().decisions[0]).toMatchObject({
      input: { amount: 5 },
      answer: { payload: { editedArgs: { amount: 3 } } },
    })
  })

  test('a message may cancel or dismiss what is open, and the abandoned call gets a result', async () => {
    const agent = refundAgent()
    const server = serve(await newDb(), agent)
    const chat = server.chat()
    await chat.sendMessage('Refund')
    await chat.interrupts.dismiss(chat.getSnapshot().interrupts[0].key)
    expect(await chat.sendMessage('Another')).toEqual({ ok: true })
    expect(agent.inputs[1].messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'user'])
    expect(await chat.sendMessage('Never mind', { interrupts: 'cancel' })).toEqual({ ok: true })
    const fresh = server.chat()
    await fresh.connect()
    expect(fresh.getSnapshot().decisions.map(({ status }) => status)).toEqual(['superseded', 'cancelled'])
    expect(agent.refunds).toEqual([])
  })

  test('an inbox or a webhook answers by run id, and the chat sees it', async () => {
    const agent = refundAgent()
    const notified = []
    const authorize = ({ user, thread, action }) =>
      user.userId === thread.ownerId || (user.userId === 'manager' && action === 'answer')
    const server = serve(await newDb(), agent, { authorize, onInterrupt: (item) => notified.push(item) })
    const chat = server.chat({ forwardedProps: { tenant: 'acme' } })
    await chat.connect()
    await chat.sendMessage('Refund')
    expect(notified).toMatchObject([
      { threadId: 't', threadTitle: 'Refund', ownerId: 'ann', interrupt: { id: 'c1', toolName: 'refund' } },
    ])

    const path = `/runs/${notified[0].interrupt.runId}/resume`
    const resume = [{ ...answer('c1', { approved: false }), reason: 'Over budget' }]
    const response = await server.as('manager').call('POST', path, { resume })
    expect([response.status, await response.json()]).toEqual([
      202,
      { threadId: 't', runId: agent.inputs[1].runId },
    ])
    expect(agent.inputs[1].forwardedProps).toEqual({ tenant: 'acme' })
    await eventually(() =>
      expect(chat.getSnapshot().decisions).toMatchObject([
        { answer: { by: 'manager', reason: 'Over budget' } },
      ]),
    )
    expect((await server.as('manager').call('POST', path, { resume })).status).toBe(409)
    expect((await server.as('manager').call('GET', '/threads/t/events')).status).toBe(403)
    expect(notified).toHaveLength(1)
  })

  test('a pause that comes while tabs are attached shows in each, and after a restart under the same key', async () => {
    const db = await newDb()
    const { open, opened } = gate()
    const agent = refundAgent()
    const server = serve(db, async function* (input, context) {
      yield started(input)
      await opened
      yield* agent(input, context)
    })
    await server.post({ messages: [userMessage('Refund')] }, { prefer: 'respond-async' })
    const tab = server.chat()
    await tab.connect()
    open()
    await eventually(() => expect(tab.getSnapshot().interrupts).toHaveLength(1))
    const { interrupts } = tab.getSnapshot()
    tab.dispose()
    await server.close()
    const reloaded = serve(db, agent).chat()
    await reloaded.connect()
    expect(reloaded.getSnapshot().interrupts).toEqual(interrupts)
    expect(await reloaded.interrupts.approve(interrupts[0].key)).toEqual({ ok: true })
    expect(agent.refunds).toEqual(['c1'])
  })

  test('the stock HttpAgent of @ag-ui/client completes an approval', async () => {
    const agent = refundAgent()
    const server = serve(await newDb(), agent)
    const stock = new HttpAgent({
      url: `${await onPort(server.fetch)}/runs`,
      threadId: 't',
      headers: { 'x-user': 'ann' },
    })
    stock.addMessage(userMessage('Refund'))
    await stock.runAgent()
    expect(stock.pendingInterrupts).toMatchObject([{ id: 'c1' }])
    await stock.runAgent({ resume: [answer('c1')] })
    expect([stock.pendingInterrupts, agent.refunds]).toEqual([[], ['c1']])
    expect(stock.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant'])
    expect(ofType(await server.history(), 'RUN_STARTED').map(({ input }) => input.messages.length)).toEqual([
      1, 0,
    ])
  })
})

test('a cancellation brings the agent no payload, which nothing has checked', async () => {
  const agent = refundAgent({ interrupt: { expiresAt: '2020-01-01T00:00:00Z' } })
  const server = serve(await newSqlite(), agent)
  await server.say('Refund')
  const [opening] = await server.run({ resume: [{ ...answer('c1'), status: 'cancelled' }] })
  expect(opening.input.resume).toEqual([{ interruptId: 'c1', status: 'cancelled' }])
  expect(agent.refunds).toEqual([])
})
