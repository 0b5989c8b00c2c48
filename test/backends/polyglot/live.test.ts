// Python and Go agents, each with its own AG-UI adapter. RECORD=1 renews the recordings that `npm test` replays.
import { serverTransport } from '@holdpoint/client'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { backends } from '../../recordings/polyglot/backends.ts'
import { address, flowsOf, playThrough, reason } from '../../recordings/polyglot/flows.ts'
import { ada, done, testBrowserTool } from '../support/approvals.ts'
import { cards, ok, openChat, texts } from '../support/chat.ts'
import { world } from '../support/world.ts'
import { describeIfInstalled, startBackend, startHoldpoint } from './support/processes.ts'
import { recorder } from './support/recorder.ts'

for (const backend of backends) {
  const { name, server, path, dialects } = backend

  function testFlows(optionsFor) {
    test.each(Object.entries(flowsOf(backend)))('%s', async (title, flow) => {
      await playThrough(openChat(optionsFor(title)), backend, flow)
      expect(world.outbox.toSorted()).toEqual(flow.ran.map(address))
      if (title === 'reject') expect(JSON.stringify(world.prompts).includes(reason)).toBe(backend.reason)
      expect(JSON.stringify(world.prompts.at(-1).at(-1))).toContain('Thanks')
    })
  }

  describeIfInstalled(server)(name, () => {
    const direct = { url: '', dialects }
    beforeAll(async () => {
      direct.url = (await startBackend(server)) + path
    })

    describe('directly', () => {
      const recording = recorder(name)
      if (process.env.RECORD) afterAll(() => recording.save())
      testFlows((title) => ({ ...direct, fetch: process.env.RECORD ? recording.fetchFor(title) : fetch }))

      test('after the model has failed, no retry runs the tool again, and the chat goes on', async () => {
        const chat = openChat(direct)
        await chat.sendMessage('Do ada')
        world.modelIsDown = true
        expect((await chat.interrupts.approve(cards(chat)[0].key)).error.code).toBe('run-failed')
        expect(cards(chat)).toEqual([])
        world.modelIsDown = false
        await chat.retry()
        expect(texts(chat).includes(done)).toBe(backend.retryReplies)
        expect(await chat.sendMessage('Thanks')).toEqual(ok)
        expect(world.outbox).toEqual([ada])
        // CrewAI adds fields of its own to RUN_ERROR.
        expect(chat.heard.splice(0).filter(({ code }) => code !== 'unknown-field')).toEqual([])
      })

      if (backend.browserTools) testBrowserTool(direct)
    })

    describe('behind holdpoint serve', () => {
      let baseUrl
      beforeAll(async () => {
        baseUrl = await startHoldpoint(direct.url, dialects)
      })
      testFlows(() => ({ transport: serverTransport({ baseUrl }) }))
    })
  })
}
