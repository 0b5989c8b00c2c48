import { setTimeout as delay } from 'node:timers/promises'
import { expect, test } from 'vitest'
import { gate } from '../support/gate.ts'
import { seed } from '../support/seed.ts'
import { eventually, userMessage } from './support/api.ts'
import { no, yes } from './support/company.ts'
import { onBothStores } from './support/harness.ts'
import { deployment, useBundle } from './support/processes.ts'

const program = useBundle('./company-process.ts', 'cjs')
const rounds = Number(process.env.VOTE_ROUNDS ?? 4)

const noted = (site, what: string) =>
  site
    .attempts()
    .map((line) => JSON.parse(line))
    .filter((note) => note.what === what)

/** Who edits, who rejects and when the deadline falls differ from round to round, so that each can win. */
async function race(servers, threadId: string, round: number) {
  const turn = seed + round * 7
  const rule = { required: round % 2 ? 45 : 5, expiresInMs: round % 4 === 3 ? 150 : 5000, onExpiry: 'reject' }
  await servers[0].say(JSON.stringify(rule), { threadId })
  const { interrupts, runId } = await servers[1].status(threadId)
  const [card] = interrupts
  if (!card) return undefined
  const edited = { ...card.input, amount: 15_000 }
  const [editor, rejecter] = round % 4 === 2 ? [turn % 3, 49] : [turn % 20, 20 + (turn % 30)]
  const editAnswered = gate()
  if (rule.expiresInMs < 1000) await delay(Date.parse(card.expiresAt) - Date.now() - 30)
  const cast = async (voter: number) => {
    const api = servers[voter % 2].as(`user${voter}`)
    const answer =
      voter === rejecter
        ? no
        : voter === editor
          ? { ...yes, payload: { approved: true, editedArgs: edited } }
          : yes
    // Most of those after the editor wait to see the edit. The rest vote on the proposal.
    const input = voter > editor && voter % 3 ? await editAnswered.opened.then(() => edited) : card.input
    const response = await (voter % 5
      ? api.call('POST', `/threads/${threadId}/answers`, { key: card.key, answer, input })
      : api.call('POST', `/runs/${runId}/resume`, {
          threadId,
          resume: [{ interruptId: card.id, ...answer }],
        }))
    if (voter === editor) editAnswered.open()
    return {
      by: `user${voter}`,
      answer,
      input: voter % 5 && voter !== editor ? input : (answer.payload.editedArgs ?? card.input),
      ...(await response.json()),
    }
  }
  return { rule, votes: await Promise.all(Array.from({ length: 50 }, (_, voter) => cast(voter))) }
}

onBothStores('two server processes', (newDb) => {
  test(
    `50 votes that race an edit, a rejection and the deadline give one outcome (seed ${seed})`,
    { timeout: 20_000 * rounds },
    async () => {
      const site = deployment(program, { db: await newDb(), leaseMs: 10_000 })
      const servers = await Promise.all([site.start(), site.start()])
      for (let round = 0; round < rounds; round++) {
        const threadId = `t${round}`
        const { rule, votes = [] } = (await race(servers, threadId, round)) ?? {}
        const { interrupt } = await eventually(async () => {
          const { items } = await servers[0].get('/decisions?limit=200')
          expect(items).toHaveLength(round + 1)
          return items.find((item) => item.threadId === threadId)
        })
        const { status, payload, by, via } = interrupt.answer
        expect(noted(site, 'resume').filter((note) => note.threadId === threadId)).toMatchObject([
          { status, payload },
        ])
        for (const { error } of votes)
          expect([undefined, 'already-answered', 'arguments-changed', 'expired']).toContain(error?.code)

        const counted = votes.filter(({ error }) => !error)
        const cleared = (interrupt.edits ?? []).flatMap(({ clearedVotes }) => clearedVotes)
        const onRecord = [...cleared, ...interrupt.votes]
          .map((vote) => vote.by)
          .concat(payload.approved || via ? [] : by)
        expect(counted.map((vote) => String(vote.by)).toSorted()).toEqual(onRecord.map(String).toSorted())
        expect(counted.filter(({ runId }) => runId).map((vote) => vote.by)).toEqual(via ? [] : [by])
        if (process.env.VOTE_ROUNDS)
          console.log(via ?? (payload.approved ? (payload.editedArgs ? 'edited' : 'approved') : 'rejected'))
        if (!payload.approved) continue
        const voters = counted.filter((vote) => interrupt.votes.some(({ by }) => by === vote.by))
        expect(voters.map(({ input }) => input)).toEqual(
          Array(rule.required).fill(payload.editedArgs ?? interrupt.input),
        )
      }
    },
  )

  test('a callback is called again if its process died before it returned', async () => {
    const site = deployment(program, { db: await newDb(), leaseMs: 400 })
    const send = (server, ...call) =>
      Promise.all([server.call('POST', ...call).catch(() => {}), server.exited])
    await send(await site.start({ dieIn: 'onInterrupt' }), '/runs', {
      threadId: 't',
      runId: 'r',
      messages: [userMessage('{}')],
    })
    const second = await site.start({ dieIn: 'onDecision', leaseMs: 2000 })
    await eventually(() => expect(noted(site, 'onInterrupt')).toHaveLength(2))
    await send(second, '/threads/t/answers', { key: (await second.status()).answerable[0], answer: yes })
    await site.start()
    await eventually(() => expect(noted(site, 'onDecision')).toHaveLength(2))
    expect([noted(site, 'onInterrupt').length, noted(site, 'resume').length]).toEqual([2, 1])
  })
})
