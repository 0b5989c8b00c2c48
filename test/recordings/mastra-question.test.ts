import { mastra } from '@holdpoint/client/dialects'
import { expect, test } from 'vitest'
import { cardsOf, paused, received, started } from '../client/helpers.ts'

test.for([
  ['Which hour?', 'Which hour?'],
  [{ question: 'Which hour?' }, 'Which hour?'],
  [{ question: 'Which hour?', free: [9, 10] }, 'question: Which hour?\nfree: [9,10]'],
  [{}, undefined],
])('a Mastra tool that suspends with %j asks %j', ([suspendPayload, message]) => {
  const metadata = { mastra: { type: 'mastra_suspend', toolName: 'book', args: {}, suspendPayload } }
  const interrupt = { id: 'r::c', reason: 'mastra:tool_suspend', toolCallId: 'c', metadata }
  const chat = received([started('r'), paused('r', interrupt)], { dialects: [mastra()] })
  expect(cardsOf(chat).map((card) => card.message)).toEqual([message])
})
