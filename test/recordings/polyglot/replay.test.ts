// What the Python and Go servers of test/backends/polyglot sent, played again with Node alone.
import { ChatClient } from '@holdpoint/client'
import { describe, expect, test, vi } from 'vitest'
import { backends } from './backends.ts'
import { flowsOf, playThrough } from './flows.ts'
import { clientOn, recordingsOf } from './replay.ts'

vi.spyOn(console, 'warn').mockImplementation(() => {})

for (const backend of backends) {
  const { name, dialects } = backend
  const recordings = recordingsOf(name)

  describe(name, () => {
    test.each(Object.entries(flowsOf(backend)))('%s', async (title, flow) => {
      const { chat, diagnostics, left } = clientOn(recordings[title], dialects)
      await playThrough(chat, backend, flow)
      expect(left).toEqual([])
      expect(diagnostics).toEqual([])
    })

    // Agno's responses do not tell a pause from a browser tool's call.
    test.skipIf(name === 'agno')('the responses alone give a card only while the agent waits', async () => {
      const responses = recordings['two in a row'].map(({ body }) => body)
      const waitingAfter = async (count) => {
        const chat = new ChatClient({ dialects })
        expect(await chat.replay(responses.slice(0, count).join(''))).toEqual({ ok: true })
        return chat.getSnapshot().interrupts.map(({ input }) => input.to)
      }
      expect(await Promise.all([1, 2, 3].map(waitingAfter))).toEqual([
        ['ada@example.com'],
        ['bob@example.com'],
        [],
      ])
    })

    test('with no dialect, a diagnostic names the one that it needs, and no other', async () => {
      const { chat, diagnostics } = clientOn(recordings.approve, [], { checksRequests: false })
      await chat.sendMessage('Do ada')
      // Agno's stream has no mark of its own, so its call can only be reported as unanswered.
      const hints = diagnostics.filter(
        ({ code }) => code === (name === 'agno' ? 'unanswered-call' : 'missing-dialect'),
      )
      const named = hints.map(({ message }) => /(\w+)\(\)/.exec(message)[1])
      expect(named).toEqual(dialects.map((dialect) => dialect.name))
    })
  })
}
