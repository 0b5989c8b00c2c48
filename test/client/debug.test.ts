import { approvalInterrupt, runEvents, toolCallEvents, toolResultEvent } from '@holdpoint/client/testing'
import { expect, onTestFinished, test, vi } from 'vitest'
import { clientWithReplies } from './helpers.ts'

function consoleLines() {
  const lines = []
  const spy = vi
    .spyOn(console, 'info')
    .mockImplementation((line) => lines.push(line.replace(/"[\da-f-]{36}"/g, 'R')))
  onTestFinished(() => spy.mockRestore())
  return lines
}

const asks = ({ runId }) =>
  runEvents({ runId, interrupts: [approvalInterrupt('c')] }, toolCallEvents('c', 'pay'))

test('debug tells each request, pause and settlement, with the reason', async () => {
  const lines = consoleLines()
  const { chat } = clientWithReplies(
    [asks, ({ runId }) => runEvents({ runId }, toolResultEvent('c', 'paid'))],
    { debug: true },
  )
  await chat.sendMessage('Pay')
  await vi.waitFor(() => expect(lines).toHaveLength(3))
  await chat.interrupts.approveAll()
  expect(lines).toEqual(
    [
      'Request R carries 1 new message(s).',
      'Run R paused on "c-approval".',
      '"c-approval" for "pay" has a card (approval, pending).',
      'Request R answers "c-approval" resolved.',
      '"c-approval" for "pay" has a card (approval, submitting).',
      'Run R ended (succeeded) with no interrupt, so there is no card.',
      '"c-approval" for "pay" has no card: run R gave its call a result (resolved).',
    ].map((line) => `Holdpoint: ${line}`),
  )
})

test("debug says why a call has no card, and keeps the agent's text on one line", async () => {
  const lines = consoleLines()
  const { chat } = clientWithReplies(
    [({ runId }) => runEvents({ runId }, toolCallEvents('c', 'pay\n\u001b[2J'))],
    { debug: true },
  )
  await chat.sendMessage('Pay')
  await vi.waitFor(() =>
    expect(lines[1]).toContain('"pay\\n\\u001b[2J" has no result: it needs an entry in `tools`'),
  )
})

test('without debug the console hears nothing of an ordinary thread', async () => {
  const lines = consoleLines()
  await clientWithReplies([asks]).chat.sendMessage('Pay')
  expect(lines).toEqual([])
})
