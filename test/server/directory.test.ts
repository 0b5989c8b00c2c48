import { expect, test } from 'vitest'
import { eventually, listen, textOf } from './support/api.ts'
import { onBothStores, refundAgent, serve, started } from './support/harness.ts'

async function allPages(fetchPage, limit) {
  const pages = [await fetchPage({ limit })]
  while (pages.at(-1).next) pages.push(await fetchPage({ limit, cursor: pages.at(-1).next }))
  expect(pages.every(({ items }) => items.length <= limit)).toBe(true)
  return pages.flatMap(({ items }) => items)
}

onBothStores('threads and the inbox', (newDb) => {
  test('every page size lists each thread and each open interrupt once, newest thread first', async () => {
    const server = serve(await newDb(), refundAgent({ calls: ['c1', 'c2', 'c3'] }))
    const pauses = []
    for (const threadId of ['a', 'b', 'c', 'd'])
      pauses.push(await server.say(`  Refund\n${threadId} `, { threadId }))
    await server.resume(pauses[1])
    const { threads } = server.chat()
    for (const limit of [1, 2, 3, 4, 50]) {
      expect(
        (await allPages((page) => threads.list(page), limit)).map(
          ({ title, waiting }) => `${title}:${waiting}`,
        ),
      ).toEqual(['Refund b:0', 'Refund d:3', 'Refund c:3', 'Refund a:3'])
      expect(
        (await allPages((page) => threads.inbox(page), limit))
          .map(({ threadId, interrupt }) => threadId + interrupt.id)
          .join(' '),
      ).toBe('dc1 dc2 dc3 cc1 cc2 cc3 ac1 ac2 ac3')
    }
  })

  test('an inbox spans the owners that it is given, and lists only what its user may answer', async () => {
    // Nobody approves their own request, and nobody but its owner sees a private thread.
    const authorize = ({ user, thread, action }) =>
      user.userId === thread.ownerId
        ? action !== 'answer'
        : ['boss', 'lead'].includes(user.userId) && thread.id !== 'private'
    const inboxOwners = ({ userId }) =>
      ({ boss: 'everyone', lead: ['ann', 'cy', 'dee'], ann: 'everyone' })[userId] ?? []
    const server = serve(await newDb(), refundAgent(), { authorize, inboxOwners })
    await server.say('Refund', { threadId: 'a' })
    await server.say('Refund', { threadId: 'private' })
    await server.as('bob').say('Refund', { threadId: 'z' })
    const inboxOf = async (user) =>
      (await allPages((page) => server.chat({}, user).threads.inbox(page), 1)).map(({ threadId }) => threadId)
    expect(await Promise.all(['boss', 'lead', 'ann', 'bob'].map(inboxOf))).toEqual([
      ['z', 'a'],
      ['a'],
      [],
      [],
    ])
  })

  test('a new name stays through later runs', async () => {
    const server = serve(await newDb(), refundAgent())
    const pause = await server.say('Refund')
    await server.chat().threads.rename('t', 'Lamp')
    await server.resume(pause)
    await server.say('Another')
    expect((await server.get('/interrupts')).items).toMatchObject([{ threadTitle: 'Lamp' }])
    expect((await server.call('PATCH', '/threads/t', { title: ' ' })).status).toBe(400)
    expect((await server.call('PATCH', '/threads/none', { title: 'x' })).status).toBe(404)
  })

  test("deleting empties the thread on every server, tells the agent, and keeps the id its owner's", async () => {
    const db = await newDb()
    const deleted = []
    const agent = Object.assign(refundAgent(), { deleteThread: async (id) => void deleted.push(id) })
    const [server, other] = [serve(db, agent), serve(db, agent)]
    await other.say('Secret')
    const subscriber = await server.follow()
    await server.chat().threads.delete('t')
    await subscriber.done
    expect([
      await other.history(),
      await other.get('/threads'),
      await other.get('/interrupts'),
      deleted,
    ]).toEqual([[], { items: [] }, { items: [] }, ['t']])
    expect((await other.as('bob').post({})).status).toBe(403)
    await other.say('Fresh')
    expect(agent.inputs.at(-1).messages).toMatchObject([{ content: 'Fresh' }])
    expect((await other.get('/threads')).items).toMatchObject([{ title: 'Fresh' }])
  })

  test('deleting stops a run on another server, which can write no more', async () => {
    const db = await newDb()
    let stopped = false
    const server = serve(db, async function* (input, { signal }) {
      yield started(input)
      await new Promise((resolve) => signal.addEventListener('abort', resolve))
      stopped = true
      yield { type: 'TEXT_MESSAGE_CHUNK', messageId: 'm', delta: 'Late' }
    })
    const stream = listen(await server.post({}))
    await serve(db, refundAgent()).call('DELETE', '/threads/t')
    expect(textOf(await stream.done)).toBe('')
    await eventually(() => expect(stopped).toBe(true))
    expect([await server.history(), server.errors]).toEqual([[], []])
  })
})
