// What is due is read from the thread each time, so nothing that was overtaken in the meantime can go out.
import type { RunRecord } from '../thread/records.ts'
import { brokeOff } from '../thread/runs.ts'
import { dueCalls, owesResults } from './browser-tools.ts'
import type { Result } from '../options.ts'
import type { Purpose } from './request.ts'
import { answersTo, hasDismissal, resumeOf, wasAnsweredHere } from '../core/send/resume.ts'
import type { Session } from './session.ts'

/** What a command waits for: a queued message, a pause, or a request that it spelled out. */
export interface Order {
  messageId?: string
  pauseId?: string
  purpose?: Purpose
  /** Go on in spite of a failure: send answers whose outcome is unknown, or a message after a failed run. */
  insist?: boolean
  resolve: (result: Result) => void
}

/** A request to send, or a run whose browser tools to advance. With no `orders`, it follows by itself. */
export type Job = Sending | { orders: Order[]; tools: RunRecord }

export interface Sending {
  orders: Order[]
  purpose(): Purpose
}

/** `stalled`: the last job failed or was stopped, so only a command starts another. `pushed`: a command did. */
export type Mood = 'stalled' | 'pushed' | undefined

/** The run whose browser tools are this device's business: it asked for the run, or agreed to a tool. */
export function ownTurn({ thread: { latest, consented } }: Session, mood: Mood): RunRecord | undefined {
  if (mood === 'stalled') return undefined
  const goesOn = latest?.ending === 'succeeded' || latest?.ending === 'paused' || latest?.lost?.handedOff
  return consented ?? (goesOn && latest?.request?.own && !latest.halted ? latest : undefined)
}

export function nextJob(session: Session, orders: Order[], mood: Mood): Job | undefined {
  const { interrupts, busy } = session.thread
  // The common case, on every chunk of every stream.
  if (busy && !orders.length) return undefined

  const ours = ownTurn(session, mood)
  if (ours && dueCalls(session, ours).length) return { orders: [], tools: ours }
  if (interrupts.open.size) return nextResume(session, orders, mood)
  if (busy) return undefined

  const spelledOut = orders.find(({ purpose }) => purpose)
  if (spelledOut) return { orders: [spelledOut], purpose: () => spelledOut.purpose! }
  // A dismissal sends nothing, so after one the results wait for the next message.
  if (ours && owesResults(ours) && !hasDismissal(ours))
    return { orders: ordersFor(ours, orders), purpose: () => ({}) }
  return nextMessage(session, orders, mood)
}

const ordersFor = (pause: RunRecord, orders: Order[]): Order[] =>
  orders.filter(({ pauseId }) => pauseId === pause.id)

function nextResume({ thread, options }: Session, allOrders: Order[], mood: Mood): Job | undefined {
  for (const pause of new Set(Array.from(thread.interrupts.open, ({ run }) => run))) {
    // One request serves every order for a pause, or the second would repeat what the first sent.
    const orders = ordersFor(pause, allOrders)
    const sendsItself = mood !== 'stalled' && options.autoSubmit !== false && wasAnsweredHere(pause)
    const answers =
      (orders.length || sendsItself) &&
      answersTo(
        pause,
        orders.some(({ insist }) => insist),
      )
    if (answers) return { orders, purpose: () => resumeOf(pause, answers) }
  }
  return undefined
}

function nextMessage({ thread }: Session, allOrders: Order[], mood: Mood): Job | undefined {
  const { latest, queue, wakesAt } = thread
  const [message] = queue.values()
  if (!message || Date.parse(wakesAt ?? '') > Date.now()) return undefined
  const orders = allOrders.filter(({ messageId }) => messageId === message.id)
  // After a failure or a stop, queued messages wait for the person to go on.
  const held = mood === 'stalled' || (mood !== 'pushed' && latest && brokeOff(latest))
  return held && !orders.some(({ insist }) => insist) ? undefined : { orders, purpose: () => ({ message }) }
}
