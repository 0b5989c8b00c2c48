// When is an interrupt over? These functions only read facts, so it cannot matter how those arrived.
import { jsonEqual } from '../json/values.ts'
import type { Answer, Interrupt } from '../snapshot.ts'
import type { Evidence, Occurrence, RunRecord } from './records.ts'
import { isLive } from './runs.ts'

/** Stands in for the id of a run whose result has arrived, and whose start has not. */
export const runToCome = ''

/** The runs that continue an occurrence, oldest first. A request that the server refused for another answer is left out. */
export function continuationsOf({ run, attempts }: Occurrence): RunRecord[] {
  const runs = attempts.length ? [...new Set([...run.continuations, ...attempts])] : run.continuations
  return runs.filter(({ lost }) => !lost?.withdrawn).sort((a, b) => a.order - b.order)
}

const answerIn = (run: RunRecord, occurrence: Occurrence): Answer | undefined =>
  occurrence.attempts.includes(run) ? run.answers!.get(occurrence.question.id) : undefined

const neverArrived = (run: RunRecord): boolean => Boolean(run.lost?.undelivered && !run.maybeDelivered)

/** The answer that the agent may have acted on: that of the run which settled it, or else the latest. */
export function answerOnRecord(occurrence: Occurrence, settledBy?: RunRecord): Answer | undefined {
  // Another run that raises the same id says nothing of our answer, which then needs progress of its own.
  const needsProgress = occurrence.settled?.by?.rule === 'raised-again'
  const delivered = continuationsOf(occurrence).filter(
    (run) =>
      (needsProgress ? run.runsShowing.progress.length : !neverArrived(run)) && answerIn(run, occurrence),
  )
  // If a continuation that carried no answer settled the occurrence, our earlier attempts did not decide it.
  if (settledBy?.continues === occurrence.run && !delivered.includes(settledBy)) return undefined
  const run = settledBy && delivered.includes(settledBy) ? settledBy : delivered.at(-1)
  return run && answerIn(run, occurrence)
}

/** The evidence that ends an occurrence, if there is any. Being raised again is decided where that happens. */
export function findSettlement(occurrence: Occurrence): Interrupt['settledBy'] {
  const { run, call } = occurrence
  const resultFrom = call?.resultFrom
  if (resultFrom && resultFrom !== run)
    return { rule: 'result', runId: resultFrom === 'next-run' ? runToCome : resultFrom.id }
  if (occurrence.question.source === 'local') return undefined

  const continuations = continuationsOf(occurrence)
  const shownBy = (evidence: Evidence): Interrupt['settledBy'] => {
    for (const next of continuations) {
      const shownIn = next.runsShowing[evidence].find((other) => other !== run)
      if (shownIn) return { rule: answerIn(next, occurrence) ? 'continuation' : 'lineage', runId: shownIn.id }
    }
    return undefined
  }
  const progress = shownBy('progress')
  if (progress) return progress
  const answer = answerOnRecord(occurrence)
  if (!answer) return shownBy('failure')
  // A refused answer can be given again, but a refused cancellation would leave the person stuck.
  const latest = continuations.at(-1)!
  if (
    answer.status === 'cancelled' &&
    (latest.ending === 'failed' || latest.runsShowing.failure.includes(latest))
  )
    return { rule: 'continuation', runId: latest.id }
  return undefined
}

export const expiryOf = ({ question, notes }: Occurrence): number =>
  Date.parse(notes?.approval?.card.expiresAt ?? question.expiresAt ?? '')

/** Where an occurrence that is still open stands. */
export function standingOf(
  occurrence: Occurrence,
  now: number,
): Pick<Interrupt, 'status' | 'answer' | 'error'> {
  const continuations = occurrence.question.source === 'local' ? [] : continuationsOf(occurrence)
  const live = continuations.findLast(isLive)
  if (live) return { status: 'submitting', answer: answerIn(live, occurrence) }

  const latest = continuations.at(-1)
  const error = latest && failureOf(latest, continuations)
  // An answer that the server keeps was given in time.
  const kept = occurrence.notes?.approval?.answer
  const own = occurrence.staged?.answer
  // Only a cancellation from this device replaces the answer that the server keeps.
  const staged = own?.status === 'cancelled' ? own : (kept ?? own)
  if (!kept && expiryOf(occurrence) <= now && staged?.status !== 'cancelled')
    return { status: 'expired', error }
  // A new answer clears the error of a refusal. It does not clear the warning that an earlier answer may have run.
  if (staged)
    return { status: 'staged', answer: staged, error: error?.code === 'outcome-unknown' ? error : undefined }
  if (!latest) return { status: 'pending' }
  return { status: 'failed', answer: answerIn(latest, occurrence) ?? answerOnRecord(occurrence), error }
}

/** Whether the agent may have acted on a run's answers without our hearing of it. */
const hasUnknownOutcome = (run: RunRecord): boolean =>
  run.ending ? run.details.error?.code === 'outcome-unknown' : !neverArrived(run) && !isLive(run)

/** Every answer that the agent may have acted on, apart from the one that the record gives as `decided`. */
export function unconfirmedAnswers(occurrence: Occurrence, decided?: Answer): Answer[] | undefined {
  const { attempts, lateAttempts = [], question } = occurrence
  const answers = [...attempts, ...lateAttempts].flatMap((run) => {
    const answer = run.answers!.get(question.id)!
    const mayHaveActed =
      !run.lost?.withdrawn && (run.runsShowing.progress.length > 0 || hasUnknownOutcome(run))
    return run.resent || (mayHaveActed && answer !== decided) ? answer : []
  })
  return answers.length ? answers : undefined
}

/** The answer of this side that did not count: it was still staged, it never arrived, or the server took another in its place. */
export function overruledAnswer(occurrence: Occurrence, decided?: Answer): Answer | undefined {
  const staged = occurrence.overruled?.answer
  // An export that is replayed while its answer is on the way stages that same answer again.
  if (staged) return jsonEqual(staged, decided) ? undefined : staged
  const last = occurrence.attempts.at(-1)
  const unsent = decided && last && neverArrived(last) && !last.lost!.withdrawn && answerIn(last, occurrence)
  if (unsent && !jsonEqual(unsent.payload, decided.payload)) return unsent
  const refused = occurrence.attempts.findLast(({ lost }) => lost?.withdrawn)
  return refused && !refused.request?.heardOf ? answerIn(refused, occurrence) : undefined
}

/** One attempt whose outcome is unknown is enough for the action to have happened, whatever came after. */
function failureOf(latest: RunRecord, attempts: RunRecord[]): Interrupt['error'] {
  const unknown = attempts.some((run) => run.resent || hasUnknownOutcome(run))
  const told = latest.details.error ?? latest.lost?.error
  if (!unknown && told) return { code: latest.lost?.error?.code ?? 'run-failed', message: told.message }
  const warning = 'The agent may already have acted on this answer. Check before you answer again.'
  return { code: 'outcome-unknown', message: told ? `${warning} ${told.message}` : warning }
}
