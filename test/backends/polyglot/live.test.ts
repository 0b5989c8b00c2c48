// Python and Go agents, each with its own AG-UI adapter. RECORD=1 renews the recordings that `npm test` replays.
import { serverTransport } from '@holdpoint/client'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { backends } from '../../recordings/polyglot/backends.ts'
import { address, flowsOf, playThrough, reason } from '../../recordings/polyglot/flows.ts'
import { openChat } from '../support/chat.ts'
import { world } from '../support/world.ts'
import { describeIfInstalled, startBackend, startHoldpoint } from './support/processes.ts'
import { recorder } from './support/recorder.ts'

for (const backend of backends) {
  const { name, server, path, dialects } = backend

  function testFlows(optionsFor) {
    test.each(Object.entries(flowsOf(backend)))('%s', async (title, flow) => {
      await playThrough(openChat(optionsFor(title)), backend, flow)
      expect(world.outbox).toEqual(flow.ran.map(address))
      if (title === 'reject') expect(JSON.stringify(world.prompts).includes(reason)).toBe(backend.reason)
      expect(JSON.stringify(world.prompts.at(-1).at(-1))).toContain('Thanks')
    })
  }

  describeIfInstalled(server)(name, () => {
    let url
    beforeAll(async () => {
      url = (await startBackend(server)) + path
    })

    describe('directly', () => {
      const recording = recorder(name)
      if (process.env.RECORD) afterAll(recording.save)
      testFlows((title) => ({ url, dialects, fetch: process.env.RECORD ? recording.fetchFor(title) : fetch }))
    })

    describe('behind holdpoint serve', () => {
      let baseUrl
      beforeAll(async () => {
        baseUrl = await startHoldpoint(url, dialects)
      })
      testFlows(() => ({ transport: serverTransport({ baseUrl }) }))
    })
  })
}
