import type { ChatSnapshot } from '@holdpoint/client'
import { scriptedAgent } from '@holdpoint/client/testing'

/** Asks for approval of `count` refunds in one pause. Each takes until `paying` settles. */
export const refundAgent = (count = 1, paying?: Promise<void>) =>
  scriptedAgent(async (turn) => {
    turn.say('Let me refund that.')
    const options = { approval: true, execute: async () => (await paying, { paid: true }) }
    await Promise.all(
      Array.from({ length: count }, (_, order) => turn.callTool('refund', { order }, options)),
    )
    turn.say('Done.')
  })

export const resumesOf = (agent: ReturnType<typeof scriptedAgent>) =>
  agent.requests.flatMap(({ resume }) => (resume?.length ? [resume] : []))

/** A snapshot without what belongs to one tab alone. */
export const threadOf = ({ connection: _connection, error: _error, ...thread }: ChatSnapshot) => thread

export const textsOf = ({ messages }: ChatSnapshot) =>
  messages.flatMap(({ parts }) => parts.flatMap((part) => (part.type === 'text' ? [part.text] : [])))

export const statusesOf = ({ interrupts }: ChatSnapshot) => interrupts.map(({ status }) => status)
