// A requester, two managers, and an agent that moves money.
import { approvalInterrupt, textEvents, toolCallEvents, toolResultEvent } from '@holdpoint/client/testing'
import { expect } from 'vitest'
import { eventually } from './api.ts'
import { finished, serve, started } from './harness.ts'

export const yes = { status: 'resolved', payload: { approved: true } }
export const no = { status: 'resolved', payload: { approved: false } }
export const cancel = { status: 'cancelled' }
export const edit = (amount) => ({ status: 'resolved', payload: { approved: true, editedArgs: { amount } } })

/** Asks to wire each number in the message, and wires whatever it is sent an approval for. */
export function wireAgent({ before = async () => {}, interrupt = {} } = {}) {
  async function* agent(input, context) {
    if (input.resume) await before(input)
    yield started(input)
    if (!input.resume) {
      const amounts = input.messages.at(-1).content.match(/\d+/g) ?? []
      const ids = amounts.map((amount) => `${amount}@${crypto.randomUUID()}`)
      for (const id of ids) yield* toolCallEvents(id, 'wire', { amount: parseInt(id) })
      const interrupts = ids.map((id) => ({ ...approvalInterrupt(id, { canEdit: true }), id, ...interrupt }))
      return yield finished(input, ids.length > 0 ? interrupts : undefined)
    }
    agent.resumes.push({ resume: input.resume, user: context.user, ownerId: context.ownerId })
    for (const { interruptId, payload } of input.resume) {
      if (payload?.approved) agent.wired.push(payload.editedArgs?.amount ?? parseInt(interruptId))
      yield {
        ...toolResultEvent(interruptId, { wired: Boolean(payload?.approved) }),
        messageId: crypto.randomUUID(),
      }
    }
    yield* textEvents(crypto.randomUUID(), 'Done.')
    yield finished(input)
  }
  return Object.assign(agent, { resumes: [], wired: [] })
}

/** Ann owns the thread and approves up to 100 herself. Max may approve up to 50,000, and Mia anything. */
export function authorize({ user, thread, action, interrupt }) {
  const limit = { ann: 100, max: 50_000, mia: Infinity }[user.userId]
  if (action === 'answer') return interrupt.input.amount <= limit
  return user.userId === thread.ownerId || (limit !== undefined && action === 'read')
}

export const twoAbove10k = ({ interrupt }) => (interrupt.input.amount > 10_000 ? { required: 2 } : undefined)

export function company(db: string, options = {}) {
  const { agent = wireAgent(), ...more } = options
  const server = serve(db, agent, {
    authorize,
    approvalRule: twoAbove10k,
    inboxOwners: () => 'everyone',
    ...more,
  })
  const cards = async (user = 'mia') => (await server.as(user).status()).interrupts
  return {
    ...server,
    agent,
    cards,
    async ask(text: string) {
      await server.say(text)
      return cards()
    },
    /** Gives 'ok', or the refusal's code. */
    async vote(userId: string, { key }, answer = yes, more = {}) {
      const { error } = await server.answer({ threadId: 't', key, user: { userId }, answer, ...more })
      return error?.code ?? 'ok'
    },
    /** The audit trail, once it has this many records. */
    trail: (length = 1) =>
      eventually(async () => {
        const { items } = await server.decisions()
        expect(items).toHaveLength(length)
        return items.map(({ interrupt }) => interrupt)
      }),
  }
}
