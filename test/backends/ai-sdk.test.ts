import { aiSdk } from '@holdpoint/client/dialects'
import { describe, expect, test } from 'vitest'
import { origin } from './servers/ai-sdk.ts'
import { ada, done, testApprovals, testBrowserTool } from './support/approvals.ts'
import { calls, expectDone, ok, openChat } from './support/chat.ts'
import { world } from './support/world.ts'

describe.each(['unsigned', 'signed'])('%s approvals', (route) => {
  const options = { url: `${origin}/${route}`, dialects: [aiSdk()], speaksAgUi: false }
  testApprovals(options, { edit: false, reason: true, batch: true })
  testBrowserTool(options)

  test.for(['Do lookup then ada', 'Do lookup and ada', 'Do ada and lookup'])('%s', async (script) => {
    const chat = openChat(options)
    await chat.sendMessage(script)
    expect(await chat.interrupts.approveAll()).toEqual(ok)
    expect(world.outbox).toEqual([ada])
    expect(calls(chat).map(({ state }) => state)).toEqual(['output-available', 'output-available'])
    await expectDone(chat, script, done)
  })
})

test('an image reaches the model', async () => {
  const chat = openChat({ url: origin, dialects: [aiSdk()], speaksAgUi: false })
  const files = [new File(['not really a picture'], 'cat.png', { type: 'image/png' })]
  expect(await chat.sendMessage({ text: 'Look', files })).toEqual(ok)
  expect(world.prompts[0][0].content).toContainEqual({
    type: 'image_url',
    image_url: { url: `data:image/png;base64,${btoa('not really a picture')}` },
  })
})
