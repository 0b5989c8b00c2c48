import { expect, test } from 'vitest'
import { finished, onBothStores, serve, started } from './support/harness.ts'

onBothStores("an agent's private state", (newDb) => {
  function countingAgent() {
    async function* agent(input, { privateState }) {
      const state = await privateState.get()
      agent.seen.push(state)
      agent.handles.push(privateState)
      const forget = input.messages.at(-1).content === 'Forget'
      await privateState.set(forget ? undefined : { secret: 'sesame\u0000', count: (state?.count ?? 0) + 1 })
      yield started(input)
      yield finished(input)
    }
    return Object.assign(agent, { seen: [], handles: [] })
  }
  const request = (server, path, method = 'GET') =>
    server.fetch(new Request(`http://127.0.0.1${path}`, { method, headers: { 'x-user': 'ann' } }))

  test('belongs to one thread, outlasts the server, can be removed, and is sent by no route', async () => {
    const [db, agent] = [await newDb(), countingAgent()]
    const first = serve(db, agent)
    await first.chat().sendMessage('One')
    await first.chat({ threadId: 'other' }).sendMessage('One')
    await first.close()

    const server = serve(db, agent)
    const chat = server.chat()
    await chat.connect()
    await chat.sendMessage('Two')
    for (const path of ['/threads', '/threads/t/status', '/interrupts']) {
      const response = await request(server, path)
      expect([path, response.status]).toEqual([path, 200])
      expect(await response.text()).not.toContain('sesame')
    }
    expect(JSON.stringify(chat.exportHistory())).not.toContain('sesame')
    await chat.sendMessage('Forget')
    await chat.sendMessage('Three')
    expect(agent.seen.map((state) => state?.count)).toEqual([undefined, undefined, 1, 2, undefined])
    expect(agent.seen[2].secret).toBe('sesame\u0000')
  })

  test('goes with its thread, and a run that has ended cannot bring it back', async () => {
    const agent = countingAgent()
    const server = serve(await newDb(), agent)
    await server.chat().sendMessage('One')
    expect((await request(server, '/threads/t', 'DELETE')).ok).toBe(true)
    await expect(agent.handles[0].set('late')).rejects.toThrow('This run has ended')
    await server.chat().sendMessage('Two')
    expect(agent.seen).toEqual([undefined, undefined])
  })
})
