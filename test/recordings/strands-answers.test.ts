import { strands } from '@holdpoint/client/dialects'
import { expect, test } from 'vitest'
import { cardsOf, clientWithReplies, finished, paused, started } from '../client/helpers.ts'

test.for([
  [{ approved: true }, true],
  [
    { approved: true, amount: 10 },
    { approved: true, amount: 10 },
  ],
  [{ approved: false, amount: 10 }, false],
])("the answer %j to a Strands tool's own question goes as %j", async ([answer, payload]) => {
  const question = { id: 'v1:tool_call:c:u', reason: 'limit', metadata: { reason: 'How much?' } }
  const { chat, requests } = clientWithReplies(
    [
      ({ runId }) => [started(runId), paused(runId, question)],
      ({ runId }) => [started(runId), finished(runId)],
    ],
    { dialects: [strands()] },
  )
  await chat.sendMessage('Pay')
  await chat.interrupts.respond(cardsOf(chat)[0].key, answer)
  expect(requests[1].resume).toEqual([{ interruptId: question.id, status: 'resolved', payload }])
})
