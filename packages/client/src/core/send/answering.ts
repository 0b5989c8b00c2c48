import { ChatError } from '../../errors.ts'
import { findNumber } from '../../json/digits.ts'
import type { Result } from '../../options.ts'
import type { Answer, Interrupt } from '../../snapshot.ts'
import { checkAnswer, invalidAnswer } from '../../thread/answers.ts'
import { expiryOf } from '../../thread/evidence.ts'
import type { RunRecord } from '../../thread/records.ts'
import { isLive } from '../../thread/runs.ts'
import type { Base } from '../base.ts'
import type { CommandResult, Commands } from '../commands.ts'
import type { Persistence } from '../persistence.ts'
import type { Publisher } from '../publisher.ts'
import { alreadyAnswered, editedMeanwhile, expiredUnsent, ok } from '../result.ts'
import { answersTo } from './resume.ts'
import type { Sender } from './sender.ts'

/** The steps that an answer takes, whichever command gave it. */
export interface Answering {
  openCards: () => Interrupt[]
  /** The answer as it will be sent. Throws if it does not fit. */
  checked: (card: Interrupt, choose: (card: Interrupt) => Answer) => Answer
  /** Logs all of the answers or, if one does not fit, none. Unless they are `own`, only a command sends them. */
  stage: (cards: Interrupt[], choose: (card: Interrupt) => Answer, own?: boolean) => void
  /** Sends those pauses of these cards that are fully answered. Returns nothing if none is. */
  submit: (cards: Interrupt[], despiteFailure: boolean) => Promise<Result> | undefined
  /**
   * Runs a command, unless the thread is no longer what the person saw: a request has been sent or has ended,
   * or a card is new or edited. With `key`, only that interrupt counts.
   */
  unlessOvertaken: (body: () => CommandResult, key?: string) => Promise<Result>
}

type Uses = Pick<Base, 'options' | 'ledger' | 'dispatch' | 'now' | 'logFact'> &
  Pick<Commands, 'command' | 'whenCaughtUp' | 'requireTransport'> &
  Pick<Publisher, 'snapshot'> &
  Pick<Sender, 'send'> & { persistence: Pick<Persistence, 'open'> }

/** A text that changes when a run's request is sent again, and when the run ends. */
export const requestStage = (run: RunRecord): string => `${run.request?.id ?? run.id} ${isLive(run)}`

/** What is checked and recorded is what will be sent, whatever the caller does to its object later. */
function asJson(answer: Answer): Answer {
  try {
    return JSON.parse(JSON.stringify(answer)) as Answer
  } catch (cause) {
    throw new ChatError('invalid-answer', 'The answer was not sent: it cannot be written as JSON.', { cause })
  }
}

export function createAnswering(uses: Uses): Answering {
  const { ledger, dispatch, now, logFact, command, whenCaughtUp, requireTransport, send, persistence } = uses

  const openCards = (): Interrupt[] => ledger.thread.interrupts.publishOpen(now())

  const checked: Answering['checked'] = (card, choose) => {
    const chosen = choose(card)
    const answer = asJson(chosen)
    const fault = checkAnswer(card, answer, uses.options.transport?.keepsDigits)
    if (fault) throw fault
    // JSON has written these as null, which may mean "no limit". The agent's own 1e999 goes out with its digits.
    const isInfinite = (value: number): boolean => !Number.isFinite(value)
    const path = findNumber(chosen.payload, findNumber(card.input, isInfinite) ? Number.isNaN : isInfinite)
    if (path) throw invalidAnswer([{ path, message: 'must be a number' }])
    return answer
  }

  return {
    checked,
    openCards,

    stage(cards, choose, own = true) {
      requireTransport()
      const at = new Date(now()).toISOString()
      const answers = cards.map((card) => ({ ...checked(card, choose), at }))
      dispatch({ type: 'error-cleared' })
      cards.forEach(({ key }, index) => logFact({ kind: 'answer', key, answer: answers[index]!, own }))
    },

    submit(cards, despiteFailure) {
      const ready = [...new Set(cards.map(({ runId }) => runId))].filter((id) =>
        answersTo(ledger.thread.runs.find(id)!, despiteFailure, now()),
      )
      if (!ready.length) return undefined
      const sent = ready.map((pauseId) => send({ pauseId, despiteFailure }))
      const cameTooLate = ({ key }: Interrupt): unknown => {
        const occurrence = ledger.thread.interrupts.find(key)
        return occurrence?.overruled && expiryOf(occurrence) <= now()
      }
      return Promise.all(sent).then(
        (results) => results.find((result) => !result.ok) ?? (cards.some(cameTooLate) ? expiredUnsent() : ok),
      )
    },

    unlessOvertaken(body, key) {
      const lastRequest = (): unknown => {
        const { interrupts, latest } = ledger.thread
        const run = key === undefined ? latest : interrupts.find(key)?.attempts.at(-1)
        return run && requestStage(run)
      }
      // With an empty log no request was shown, so the comparison starts from what storage gives.
      const hasThread = ledger.log.events.length > 0
      const shown = lastRequest()
      const shownCards = uses.snapshot().interrupts
      const asShown = (card: Interrupt) => shownCards.find((one) => one.key === card.key)
      const isEditedSince = (card: Interrupt): unknown =>
        card.edits && card.key === (key ?? card.key) && card.edits.length !== asShown(card)?.edits?.length
      const isNewSince = (card: Interrupt): unknown =>
        !key && shownCards.length && card.status === 'pending' && !asShown(card)
      const start = (): CommandResult => {
        const seen = hasThread ? shown : lastRequest()
        return whenCaughtUp(() => {
          if (lastRequest() !== seen || openCards().some(isNewSince)) return alreadyAnswered()
          if (openCards().some(isEditedSince)) throw editedMeanwhile()
          return body()
        })
      }
      return command(() => persistence.open?.()?.then(start) ?? start())
    },
  }
}
