// What a person does with each backend, and what the thread must then show. The live suite and the replay of
// its recordings both play these.
import { ChatClient } from '@holdpoint/client'
import { expect } from 'vitest'

const ok = { ok: true }
const done = 'All done.'
export const reason = 'Wrong recipient'
export const address = (name) => `${name}@example.com`

const cardFor = (chat, name) => chat.getSnapshot().interrupts.find(({ input }) => input.to === address(name))

async function say(chat, text) {
  expect((await chat.sendMessage(text)).error).toBeUndefined()
}

async function answer(chat, verb, name, options?) {
  expect((await chat.interrupts[verb](cardFor(chat, name).key, options)).error).toBeUndefined()
}

function expectCards(chat, { kind, edit }, ...names) {
  expect(chat.getSnapshot().interrupts).toMatchObject(
    names.map((name) => ({ kind, status: 'pending', canEdit: edit, input: { to: address(name) } })),
  )
}

async function ask(chat, backend, script, ...names) {
  await say(chat, script)
  expectCards(chat, backend, ...names)
}

/** Answers Ada's call and Bob's, which the model made together. */
function inParallel(first, second, ran, decided) {
  async function play(chat, backend) {
    await ask(chat, backend, 'Do ada and bob', ...(backend.batch ? ['ada', 'bob'] : ['ada']))
    await answer(chat, first, 'ada')
    await answer(chat, second, 'bob')
  }
  return { ran, decided, play }
}

const mixedAnswers = {
  'two in parallel, approved and rejected': inParallel('approve', 'reject', ['ada'], {
    ada: 'approved',
    bob: 'rejected',
  }),
  'two in parallel, cancelled and approved': inParallel('cancel', 'approve', ['bob'], {
    ada: 'cancelled',
    bob: 'approved',
  }),
}

const likeAnswers = {
  'two in parallel, both approved': inParallel('approve', 'approve', ['ada', 'bob'], {
    ada: 'approved',
    bob: 'approved',
  }),
  'mixed answers are refused, and can be changed': {
    ran: [],
    decided: { ada: 'rejected', bob: 'cancelled' },
    async play(chat, backend) {
      await ask(chat, backend, 'Do ada and bob', 'ada', 'bob')
      await answer(chat, 'approve', 'ada')
      const result = await chat.interrupts.cancel(cardFor(chat, 'bob').key)
      expect(result.error?.message).toContain('Approve them all')
      await answer(chat, 'reject', 'ada')
      if (cardFor(chat, 'bob')) await answer(chat, 'cancel', 'bob')
    },
  },
}

const dismissal = {
  'dismiss, and approve the next': {
    ran: ['bob'],
    decided: { ada: 'dismissed', bob: 'approved' },
    async play(chat, backend) {
      await ask(chat, backend, 'Do ada', 'ada')
      await answer(chat, 'dismiss', 'ada')
      await ask(chat, backend, 'Do bob', 'bob')
      await answer(chat, 'approve', 'bob')
    },
  },
}

const dismissalAskedAgain = {
  'dismiss, and the next message brings the card back': {
    ran: [],
    decided: { ada: 'rejected' },
    async play(chat, backend) {
      await ask(chat, backend, 'Do ada', 'ada')
      await answer(chat, 'dismiss', 'ada')
      await ask(chat, backend, 'Hello?', 'ada')
      await answer(chat, 'reject', 'ada')
      expect(chat.getSnapshot().messages.at(-1).parts).toEqual([{ type: 'text', text: 'Hello?' }])
    },
  },
}

/** `ran` is who gets an email, and `decided` how the last card about each ends. */
export const flowsOf = ({ edit, mixed, asksAgain }) => ({
  approve: {
    ran: ['ada'],
    decided: { ada: 'approved' },
    async play(chat, backend) {
      await ask(chat, backend, 'Do ada', 'ada')
      await answer(chat, 'approve', 'ada')
    },
  },
  reject: {
    ran: [],
    decided: { ada: 'rejected' },
    async play(chat, backend) {
      await ask(chat, backend, 'Do ada', 'ada')
      await answer(chat, 'reject', 'ada', { reason })
    },
  },
  cancel: {
    ran: [],
    decided: { ada: 'cancelled' },
    async play(chat, backend) {
      await ask(chat, backend, 'Do ada', 'ada')
      await answer(chat, 'cancel', 'ada')
    },
  },
  ...(asksAgain ? dismissalAskedAgain : dismissal),
  ...(mixed ? mixedAnswers : likeAnswers),
  'two in a row': {
    ran: ['ada', 'bob'],
    decided: { ada: 'approved', bob: 'approved' },
    async play(chat, backend) {
      await ask(chat, backend, 'Do ada then bob', 'ada')
      await answer(chat, 'approve', 'ada')
      expectCards(chat, backend, 'bob')
      await answer(chat, 'approve', 'bob')
    },
  },
  [edit ? 'edit' : 'an edit is refused']: {
    ran: edit ? ['eve'] : [],
    decided: { ada: edit ? 'approved' : 'rejected' },
    async play(chat, backend) {
      await ask(chat, backend, 'Do ada', 'ada')
      const edits = { editedArgs: { to: address('eve') } }
      if (edit) return answer(chat, 'approve', 'ada', edits)
      const result = await chat.interrupts.approve(cardFor(chat, 'ada').key, edits)
      expect(result.error?.code).toBe('invalid-answer')
      await answer(chat, 'reject', 'ada')
    },
  },
})

function endingOf({ answer: given }) {
  if (given?.status !== 'resolved') return given?.status ?? 'dismissed'
  return (given.payload.approved ?? given.payload) ? 'approved' : 'rejected'
}

/** Plays a flow and one more message. Then the thread is whole, and its export reads alike with any dialect. */
export async function playThrough(chat, backend, { play, decided }) {
  await play(chat, backend)
  await say(chat, 'Thanks')
  const { status, messages, interrupts, decisions } = chat.getSnapshot()
  expect({ status, interrupts }).toEqual({ status: 'ready', interrupts: [] })

  const endings = Object.entries(decided).map(([name, ending]) => [address(name), ending])
  expect(Object.fromEntries(decisions.map((card) => [card.input.to, endingOf(card)]))).toEqual(
    Object.fromEntries(endings),
  )
  const parts = messages.flatMap((message) => message.parts)
  expect(parts.slice(-2).map(({ text }) => text)).toEqual(['Thanks', done])
  const calls = parts.filter(({ type }) => type === 'tool-call')
  expect(calls.map(({ toolName }) => toolName)).toEqual(endings.map(() => 'send_email'))
  for (const [index, [, ending]] of endings.entries()) {
    const { state, output } = calls[index]
    if (ending === 'approved')
      expect([state, JSON.stringify(output)]).toEqual(['output-available', expect.stringContaining('sent')])
    else if (ending !== 'dismissed' && backend.kind === 'approval') expect(state).toBe('output-denied')
  }

  for (const dialects of [[], backend.dialects]) {
    const viewer = new ChatClient({ dialects })
    expect(await viewer.replay(chat.exportHistory())).toEqual(ok)
    expect(viewer.getSnapshot()).toMatchObject({ messages, interrupts, decisions })
  }
}
