// Answers that the thread server keeps: votes, single cards of a shared pause, dismissals and "Always allow".
// `serverTransport` carries this feature, so a client with another transport loads none of it.
import type { Core } from '../../core/core.ts'
import type { Feature } from '../../core/feature.ts'
import { uuid } from '../../core/platform.ts'
import { alreadyAnswered, ok } from '../../core/result.ts'
import { hasUnsentResults } from '../../core/send/next-job.ts'
import { shownOf, type ThreadDirectory } from '../../directory.ts'
import type { ChatError } from '../../errors.ts'
import type { Result } from '../../options.ts'
import type { Answer, Interrupt } from '../../snapshot.ts'
import { verdictOf } from '../../thread/answers.ts'
import type { Fact } from '../../thread/facts.ts'
import { serverErrorOf } from '../../transport/server-requests.ts'
import type { KeptAnswers } from '../answers/kept-answers.ts'
import { delegatedRuns } from './delegated-runs.ts'
import { createServerFollower, keepsCompletePause, type FollowerUses } from './follow-server.ts'
import { openQuestions } from './open-questions.ts'

type Uses = FollowerUses & Pick<Core, 'logFact' | 'fail' | 'persistence' | 'openCards' | 'checked'>

export type ServerDirectory = Required<Pick<ThreadDirectory, 'answer' | 'dismiss' | 'forget'>>

export function serverAnswers(uses: Uses, server: ServerDirectory): Feature & KeptAnswers {
  const { ledger, state, dispatch, persistence, fail, openCards } = uses
  /** For what follows from the server's reply, by which time another tab may lead. */
  const tellLeader = (fact: Fact): void => persistence.askLeader({ fact, id: uuid() })
  const followServer = createServerFollower(uses)
  const find = (key: string) => ledger.thread.interrupts.find(key)!
  const noteOf = (key: string) => find(key).notes?.approval
  /** The keys whose request is on its way. */
  const sending = new Set<string>()

  /** No resume of this viewer's can complete such a pause, so the server must keep their answers. */
  const isShared = (pauseId: string): boolean =>
    openCards().some(
      ({ runId, key, required, canAnswer }) =>
        runId === pauseId && !noteOf(key)?.answer && (required || canAnswer === false),
    )

  function needsServer(card: Interrupt, answer: Answer): boolean {
    const note = noteOf(card.key)
    // The server's rule may want more people for an edit. But only a resume can carry a browser tool's result.
    const mayNeedVotes =
      note && verdictOf(answer).editedArgs !== undefined && !hasUnsentResults(find(card.key).run)
    return card.source === 'agent' && Boolean(note?.answer ?? (mayNeedVotes || isShared(card.runId)))
  }

  const stagedAnswers = () =>
    openCards().flatMap((card): [Interrupt, Answer][] => {
      const answer = find(card.key).staged?.answer
      return answer && card.source === 'agent' ? [[card, answer]] : []
    })

  /** One request for each card. A refusal of one leaves the others to count, and is the result. */
  async function send(answers: [Interrupt, Answer][], alwaysAllowed?: Interrupt): Promise<Result> {
    const keys = answers.map(([{ key }]) => key)
    if (keys.some((key) => sending.has(key))) return alreadyAnswered()
    const notesBefore = new Map(keys.map((key) => [key, noteOf(key)]))
    let refusal: ChatError | undefined
    dispatch({ type: 'error-cleared' })
    for (const key of keys) sending.add(key)
    for (const [card, answer] of answers) {
      const { key } = card
      const remember = card === alwaysAllowed || undefined
      try {
        await server.answer({ threadId: state().threadId, ...shownOf(card), answer, remember })
        if (find(key)?.staged) tellLeader({ kind: 'answer', key })
      } catch (error) {
        refusal ??= error as ChatError
        notesBefore.delete(key)
      }
    }
    const hasArrived = () =>
      [...notesBefore].every(([key, note]) => !find(key) || find(key).settled || noteOf(key) !== note)
    // A refusal too may mean that the thread has moved on. With no server in reach, there is nothing to follow.
    const result = notesBefore.size > 0 || refusal?.status ? await followServer(hasArrived) : ok
    for (const key of keys) sending.delete(key)
    return refusal ? fail(refusal) : result
  }

  return {
    ...delegatedRuns(uses),
    ...openQuestions(uses),

    afterRequest: (signal) =>
      keepsCompletePause(uses) || ledger.thread.busy?.answered.length
        ? followServer(() => true, signal)
        : undefined,

    isSending: (key) => sending.has(key),

    answer(cards, choose, remember) {
      const answers = cards.map((card): [Interrupt, Answer] => [card, uses.checked(card, choose)])
      const waitsForSubmit =
        uses.options.autoSubmit === false && !cards.some(({ key }) => noteOf(key)?.answer)
      const goesNow =
        remember || (!waitsForSubmit && answers.some(([card, answer]) => needsServer(card, answer)))
      if (!goesNow || cards.some(({ source }) => source !== 'agent')) return undefined
      // Somebody else may complete the pause from here on, so what this device has staged for it must go too.
      const isSibling = ({ key, runId }: Interrupt) =>
        !sending.has(key) &&
        cards.every((card) => card.key !== key) &&
        cards.some((card) => card.runId === runId)
      const siblings =
        uses.options.autoSubmit === false ? [] : stagedAnswers().filter(([card]) => isSibling(card))
      return send([...siblings, ...answers], remember ? cards[0] : undefined)
    },

    submit() {
      const staged = stagedAnswers()
      return staged.some(([card, answer]) => needsServer(card, answer)) ? send(staged) : undefined
    },

    async dismiss(key) {
      try {
        await server.dismiss({ threadId: state().threadId, key })
      } catch (error) {
        // Nobody can approve a card that the server does not have. A server of version 0.1 has no such route.
        const { code } = serverErrorOf(error as ChatError)
        if (code !== 'no-such-card' && code !== 'not-found' && code !== 'superseded') throw error
      }
      tellLeader({ kind: 'dismiss', key })
      return keepsCompletePause(uses) ? followServer(() => true) : ok
    },

    async forget(toolName) {
      // The list is the server's word, which its next one replaces.
      tellLeader({
        kind: 'remembered',
        own: false,
        toolNames: await server.forget({ threadId: state().threadId, toolName }),
      })
      return ok
    },
  }
}
