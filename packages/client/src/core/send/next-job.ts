// What is due is read from the thread each time, so nothing that was overtaken in the meantime can go out.
import type { Result } from '../../options.ts'
import type { RunRecord } from '../../thread/records.ts'
import { brokeOff, isOwnTurn } from '../../thread/runs.ts'
import type { Thread } from '../../thread/thread.ts'
import type { Work } from '../feature.ts'
import type { RequestPlan } from './request.ts'
import { answersTo, hasDismissal, resumeOf, wasAnsweredHere } from './resume.ts'

/** What a command asks the sender for. With none of the first three, it asks for whatever is due. */
export interface SendCommand {
  /** A queued message. */
  messageId?: string
  /** The answers to the interrupts of this run. */
  pauseId?: string
  /** A request that does not follow from the thread, such as that of `regenerate()`. */
  plan?: RequestPlan
  /** Also send answers whose outcome is unknown, or a message after a run that failed. */
  despiteFailure?: boolean
  resolve: (result: Result) => void
}

/** A request to send. With no `commands`, it follows from the thread by itself. */
export interface RequestJob {
  commands: SendCommand[]
  plan(): RequestPlan
}

export type Job = RequestJob | { commands: SendCommand[]; work: Work }

/** What happened last: a job failed or was stopped, so that only a command starts another; or a command came. */
export type SendMode = 'normal' | 'after-failure' | 'after-command'

export interface Situation {
  thread: Thread
  commands: SendCommand[]
  mode: SendMode
  autoSubmit: boolean
  now: () => number
  dueWork: (run: RunRecord) => Work | undefined
}

/** Whether a browser tool has a result for this run that no agent has yet. */
export const hasUnsentResults = ({ calls }: RunRecord): boolean => calls.some((call) => call.resultUnsent)

/** The run that this device must take further: it asked for that run, or approved one of its browser tools. */
export function ownRun({ latest, consented }: Thread, mode: SendMode): RunRecord | undefined {
  if (mode === 'after-failure') return undefined
  const goesOn = latest?.ending === 'succeeded' || latest?.ending === 'paused' || latest?.lost?.handedOff
  return consented ?? (goesOn && latest && isOwnTurn(latest) && !latest.stoppedAfterEnd ? latest : undefined)
}

export function nextJob(situation: Situation): Job | undefined {
  const { thread, commands, mode, dueWork } = situation
  const { interrupts, busy } = thread
  // The common case, on every chunk of every stream.
  if (busy && !commands.length) return undefined

  const run = ownRun(thread, mode)
  const work = run && dueWork(run)
  if (work) return { commands: [], work }
  if (interrupts.open.size) return nextResume(situation)
  if (busy) return undefined

  const planned = commands.find(({ plan }) => plan)
  if (planned) return { commands: [planned], plan: () => planned.plan! }
  // A dismissal sends nothing, so after one the results wait for the next message.
  if (run && hasUnsentResults(run) && !hasDismissal(run))
    return { commands: commandsFor(run, commands), plan: () => ({}) }
  return nextMessage(situation)
}

const commandsFor = (pause: RunRecord, commands: SendCommand[]): SendCommand[] =>
  commands.filter(({ pauseId }) => pauseId === pause.id)

const overridesFailure = (commands: SendCommand[]): boolean =>
  commands.some(({ despiteFailure }) => despiteFailure)

function nextResume({ thread, commands: all, mode, autoSubmit, now }: Situation): Job | undefined {
  for (const pause of new Set(Array.from(thread.interrupts.open, ({ run }) => run))) {
    // One request serves every command for a pause, or the second would repeat what the first sent.
    const commands = commandsFor(pause, all)
    const sendsItself = mode !== 'after-failure' && autoSubmit && wasAnsweredHere(pause, now())
    const answers = (commands.length || sendsItself) && answersTo(pause, overridesFailure(commands), now())
    if (answers) return { commands, plan: () => resumeOf(pause.id, answers) }
  }
  return undefined
}

function nextMessage({ thread, commands: all, mode, now }: Situation): Job | undefined {
  const { latest, queue, wakesAt } = thread
  const [queued] = queue.values()
  if (!queued || Date.parse(wakesAt ?? '') > now()) return undefined
  const { message, overrides } = queued
  const commands = all.filter(({ messageId }) => messageId === message.id)
  // After a failure or a stop, queued messages wait for the person to go on, even across a reload.
  const wasCutShort = latest && (brokeOff(latest) || latest.stopRequested || latest.ending === 'cancelled')
  const held = mode === 'after-failure' || (mode === 'normal' && wasCutShort)
  return held && !overridesFailure(commands) ? undefined : { commands, plan: () => ({ message, overrides }) }
}
