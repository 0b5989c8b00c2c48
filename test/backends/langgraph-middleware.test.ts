import { langGraph } from '@holdpoint/client/dialects'
import { describe, expect, test } from 'vitest'
import { origin } from './servers/langgraph.ts'
import { bob, testApprovals } from './support/approvals.ts'
import { cards, openChat } from './support/chat.ts'
import { world } from './support/world.ts'

const at = (path) => ({ url: `${origin}/${path}`, dialects: [langGraph()] })
const can = { edit: true, reason: true, batch: true }

describe('humanInTheLoopMiddleware', () => testApprovals(at('middleware'), can))
describe('humanInTheLoopMiddleware, per call', () => testApprovals(at('perCall'), { ...can, edit: false }))

test('with no ids, the middleware still takes a decision for each call', async () => {
  const chat = openChat(at('middleware?no-ids'))
  await chat.sendMessage('Do ada and bob')
  const [first, second] = cards(chat)
  await chat.interrupts.reject(first.key)
  await chat.interrupts.approve(second.key)
  expect(world.outbox).toEqual([bob])
})

test('the middleware offers Edit only where it allows one', async () => {
  const chat = openChat(at('noEdits'))
  await chat.sendMessage('Do ada')
  expect(cards(chat)).toMatchObject([{ canEdit: false, message: 'Tool execution requires approval' }])
})
