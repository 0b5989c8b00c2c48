import { defined } from '../json/values.ts'
import type { UserMessage } from '../protocol/messages.ts'
import type { MessageRecord } from '../thread/records.ts'
import { brokeOff } from '../thread/runs.ts'
import { owesResults } from './browser-tools.ts'
import { messageOfDraft } from '../features/files/message-of-draft.ts'
import { requireTransport, stage, submit, submitAll, unlessOvertaken } from './interrupt-manager.ts'
import type { MessageDraft, Result, SendOptions } from '../options.ts'
import { interruptsOpen, invalidCommand, ok } from '../core/result.ts'
import type { Session } from './session.ts'

type Outcome = Result | Promise<Result>

export function sendMessage(session: Session, input: string | MessageDraft, options: SendOptions): Outcome {
  requireTransport(session)
  const draft = typeof input === 'string' ? { text: input } : input
  if (!(typeof draft?.text === 'string' && draft.text.trim()) && !draft?.files?.length) {
    throw invalidCommand('A message needs text or a file.')
  }
  session.named = true
  const send = (message: UserMessage): Outcome =>
    draft.replaces === undefined
      ? enqueue(session, message, options)
      : replace(session, draft.replaces, message, options)
  const message = messageOfDraft(draft, session.options.upload)
  return message instanceof Promise ? message.then(send) : send(message)
}

function enqueue(session: Session, message: UserMessage, options: SendOptions): Outcome {
  const queue = (): void => session.persistence.dispatch({ fact: { kind: 'queue', message }, id: message.id })
  // The tab that is streaming keeps the lead until it is done, so it holds the message meanwhile.
  if (!session.persistence.leading && session.thread.busy) queue()
  const cancels = options.interrupts === 'cancel'
  return session.exclusively(() => {
    const { thread, ledger, connection } = session
    const cards = thread.interrupts.publishOpen(Date.now()).filter(({ status }) => status !== 'submitting')
    const accepted = ledger.log.factIds.has(message.id) || thread.transcript.get(message.id)
    if (cancels) stage(session, cards, () => ({ status: 'cancelled' }))
    else if (cards.length && !accepted && !connection.catchingUp) throw interruptsOpen()
    if (!accepted) queue()
    session.scheduler.overrides.set(message.id, options)
    if (cancels) void submit(session, cards, false)
    // A server that refuses a cancellation has settled it all the same, so the message still goes.
    return session.scheduler.order({
      messageId: message.id,
      insist: cancels && cards.length > 0,
    })
  }, !cancels)
}

/** Branching never hides a card. It may queue behind the last moment of a response, but not behind a run. */
function requireRest({ thread, scheduler }: Session): MessageRecord[] {
  if (thread.interrupts.open.size) throw interruptsOpen()
  if (thread.busy || scheduler.status || scheduler.hasOrders)
    throw invalidCommand('A run is in progress. Stop it, or wait for it to end.')
  return thread.transcript.list.drafts
}

function replace(session: Session, replaces: string, message: UserMessage, extras: SendOptions): Outcome {
  return session.exclusively(() => {
    const messages = requireRest(session)
    const replaced = session.thread.transcript.get(replaces)
    if (replaced?.wire.role !== 'user') throw invalidCommand(`No user message has the id "${replaces}".`)
    const fork = defined({ after: messages[replaced.index! - 1]?.wire.id })
    session.scheduler.overrides.set(message.id, extras)
    return session.scheduler.order({ purpose: { message, fork } })
  })
}

export function regenerate(session: Session, messageId?: string): Outcome {
  requireTransport(session)
  return session.exclusively(() => {
    const messages = requireRest(session)
    const from = messageId === undefined ? Infinity : (session.thread.transcript.get(messageId)?.index ?? -1)
    const asked = messages.findLast(({ wire }, index) => index <= from && wire.role === 'user')
    if (!asked) throw invalidCommand('There is no user message to answer again.')
    return session.scheduler.order({
      purpose: asked === messages.at(-1) ? {} : { fork: { after: asked.wire.id } },
    })
  })
}

export function selectBranch(session: Session, runId: string): Outcome {
  return session.exclusively(() => {
    requireRest(session)
    if (runId && !session.thread.runs.find(runId)?.branch)
      throw invalidCommand(`No run has the id "${runId}".`)
    session.note({ kind: 'select', runId })
    return ok
  })
}

/** Takes up whatever broke off: the connection, an answer, a request or the queue. */
export async function retry(session: Session): Promise<Result> {
  const { connection, publisher, scheduler } = session
  // The history comes first: it may show that what we would send again has arrived.
  const down = connection.wanted && session.options.transport?.follow && publisher.connection !== 'connected'
  const reconnected = down ? await session.command(() => connection.connect()) : ok
  if (!reconnected.ok && !session.thread.failure) return reconnected
  return unlessOvertaken(session, () => {
    requireTransport(session)
    const { latest, interrupts, queue, busy } = session.thread
    const answered = [...interrupts.open].some(
      ({ attempts, staged }) => attempts.length || (staged && session.options.autoSubmit !== false),
    )
    const resent = answered ? submitAll(session) : undefined
    if (resent || busy || scheduler.status || scheduler.hasOrders) return resent ?? ok
    if (interrupts.open.size) throw interruptsOpen()
    // Someone who stopped a run and has a message waiting wants the message, not the run.
    const again = latest && (brokeOff(latest) ? !(latest.lost?.stopped && queue.size) : owesResults(latest))
    return scheduler.order(again ? { purpose: {} } : {})
  })
}
