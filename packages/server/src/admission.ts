// Who may start which run: the rules alone, with no clock and no I/O. The caller holds the thread's lock.
import type {
  AgUiMessage,
  ChatSnapshot,
  Interrupt,
  ResumeEntry,
  RunInput,
  ToolCallPart,
} from '@holdpoint/client'
import { defined, type RunNote, type SenderNote } from '@holdpoint/client/internal'
import { isUnwarnedYes } from './approvals/pause.ts'
import { Refusal } from './errors.ts'
import { invalidAnswer, requireValidAnswer } from './validation/check-answer.ts'
import type { ReportDiagnostic } from './validation/schema-issues.ts'

/** The server's own record, and the only thing that a request is judged against. */
interface ThreadRecord {
  snapshot: Pick<ChatSnapshot, 'messages' | 'interrupts' | 'decisions' | 'runs'>
  messages: AgUiMessage[]
  /** The run in flight, which may be so new that the snapshot does not show it. */
  inFlight?: { answersRunId: string | null }
  sleeping: boolean
}

export interface RunProposal {
  input: RunInput
  note: RunNote
  sender?: SenderNote
  by: string
  /** ISO 8601. */
  at: string
  may: { send: boolean; answer: boolean }
}

type Verdict =
  | { admitted: Admission }
  /** The pause of this run has an answer already. */
  | { beatenTo: string }

export interface Admission {
  /** The messages that count, out of those that were posted. */
  added: AgUiMessage[]
  resume?: ResumeEntry[]
  parentRunId?: string
  note: RunNote
}

/** Throws a `Refusal` for a request that may not run. */
export function admit(thread: ThreadRecord, proposal: RunProposal, report?: ReportDiagnostic): Verdict {
  const { input, note, may } = proposal
  const { interrupts, runs } = thread.snapshot
  const resume = (input.resume ?? []).map(withoutUncheckedPayload)
  const dismissedKeys = new Set(note.dismissed)
  const dismissed = interrupts.filter(({ key }) => dismissedKeys.has(key))
  const open = interrupts.filter(({ key }) => !dismissedKeys.has(key))
  const added = newMessages(thread, input)
  const sends = resume.length === 0 || note.fork || added.some(({ role }) => role !== 'tool')
  if (sends && !may.send) throw new Refusal('forbidden', 'You may not send messages to this thread.')
  if ((resume.length > 0 || dismissed.length > 0) && !may.answer) {
    throw new Refusal('forbidden', 'You may not answer interrupts of this thread.')
  }

  const answered = occurrencesNamed(thread.snapshot, input).map((occurrence, index) => {
    if (occurrence) return occurrence
    throw invalidAnswer(
      `The server has no record of an interrupt ${quoted(resume[index]!.interruptId)} in that run.`,
    )
  })
  const taken = firstAlreadyAnswered(thread, answered, resume, proposal.sender)
  if (taken) return { beatenTo: taken.runId }
  if (thread.inFlight) throw new Refusal('busy', 'A run is in flight. Wait for it to end, or cancel it.')
  if (thread.sleeping)
    throw new Refusal('busy', 'The agent sleeps. Wait for it to continue, or cancel its run.')

  if (open.length > 0 && (resume.length === 0 || note.fork)) {
    const details = { keys: open.map(({ key }) => key) }
    throw new Refusal('interrupts-open', 'The agent waits for an answer. Answer or cancel it first.', {
      details,
    })
  }
  if (answered.some(({ key }, index) => dismissedKeys.has(key) && resume[index]!.status === 'resolved')) {
    throw invalidAnswer('An interrupt is both answered and dismissed.')
  }
  checkBatch(answered, open)
  answered.forEach((interrupt, index) => requireValidAnswer(interrupt, resume[index]!, report))

  return {
    admitted: defined({
      added,
      resume: resume.length > 0 ? resume : undefined,
      parentRunId: answered[0]?.runId ?? runs.find(({ id }) => id === input.parentRunId)?.id,
      note: defined({
        answers: resume.length > 0 ? signed(resume, proposal) : undefined,
        dismissed: dismissed.length > 0 ? dismissed.map(({ key }) => key) : undefined,
        branch: may.send ? note.branch : undefined,
        fork: note.fork,
      }),
    }),
  }
}

/** A cancellation is held to no schema and no deadline, so it must not bring the agent a yes. */
const withoutUncheckedPayload = (entry: ResumeEntry): ResumeEntry =>
  entry.status === 'cancelled' ? defined({ ...entry, payload: undefined }) : entry

function signed(resume: ResumeEntry[], { note, by, at }: RunProposal): RunNote['answers'] {
  const given = new Map(note.answers?.map((answer) => [answer.interruptId, answer]))
  return resume.map(({ interruptId }) => {
    const { reason, via } = given.get(interruptId) ?? {}
    return defined({ interruptId, reason, by, at, via })
  })
}

/**
 * The interrupt that each resume entry names, if the server has one. Ids repeat across runs, so a request that
 * does not name the paused run means the open one, or else the latest.
 */
export function occurrencesNamed(
  { decisions, interrupts }: Pick<ChatSnapshot, 'interrupts' | 'decisions'>,
  { resume = [], parentRunId }: Pick<RunInput, 'resume' | 'parentRunId'>,
): (Interrupt | undefined)[] {
  if (resume.length === 0) return []
  const candidates = [...decisions, ...interrupts].filter(({ runId }) => runId === (parentRunId ?? runId))
  const byId = new Map(candidates.map((interrupt) => [interrupt.id, interrupt]))
  return resume.map(({ interruptId }) => byId.get(interruptId))
}

/** The first of `answered` that is no longer this request's to answer. */
function firstAlreadyAnswered(
  { snapshot, inFlight }: ThreadRecord,
  answered: Interrupt[],
  resume: ResumeEntry[],
  { unconfirmed }: SenderNote = {},
) {
  const open = new Set(snapshot.interrupts)
  const answersAnOpenOne = answered.some((interrupt) => open.has(interrupt))
  return answered.find((interrupt, index) => {
    if (open.has(interrupt))
      return (
        interrupt.runId === inFlight?.answersRunId || isUnwarnedYes(interrupt, resume[index]!, unconfirmed)
      )
    // An agent wants the whole pause covered, so a retry carries along what was cancelled or dismissed before.
    const isCarried = resume[index]!.status === 'cancelled' && interrupt.status !== 'resolved'
    return !isCarried || !answersAnOpenOne
  })
}

/** One pause is one batch: every open interrupt of one run, each once, but for those whose answer the server keeps. */
function checkBatch(answered: Interrupt[], open: Interrupt[]): void {
  const pausedRunId = answered[0]?.runId
  if (answered.some(({ runId }) => runId !== pausedRunId))
    throw invalidAnswer('The answers belong to different pauses.')
  const distinct = new Set(answered)
  if (distinct.size < answered.length) throw invalidAnswer('An interrupt is answered twice.')
  const missing = open.find(
    (interrupt) =>
      interrupt.runId === pausedRunId && interrupt.status !== 'staged' && !distinct.has(interrupt),
  )
  if (missing) throw invalidAnswer(`Interrupt ${quoted(missing.id)} of the same pause has no answer.`)
}

const quoted = (id: string) => JSON.stringify(id.slice(0, 200))

/** A posted transcript proves nothing, so only what a client is the author of gets in. */
function newMessages({ snapshot, messages }: ThreadRecord, input: RunInput): AgUiMessage[] {
  const known = new Set(messages.map(({ id }) => id))
  const awaited = callsForTheClient(snapshot, input)
  return input.messages.flatMap((message): AgUiMessage[] => {
    if (known.has(message.id)) return []
    known.add(message.id)
    switch (message.role) {
      case 'user':
      case 'system':
      case 'developer':
        return [message]
      case 'tool':
        return awaited.delete(message.toolCallId) ? [message] : []
      case 'assistant':
        // An earlier conversation may seed a new thread, but with none of its tool calls.
        return snapshot.runs.length === 0 && message.content
          ? [{ id: message.id, role: 'assistant', content: message.content }]
          : []
      default:
        return []
    }
  })
}

/**
 * The calls with no result and no open card. One that a person approved, or that stands in a pause, may still be
 * the agent's to run, so there the client must have declared the tool.
 */
function callsForTheClient(
  { messages, interrupts }: ThreadRecord['snapshot'],
  { tools }: RunInput,
): Set<string> {
  const asked = new Set(interrupts.map(({ toolCallId }) => toolCallId))
  const declaredNames = new Set(tools?.map(({ name }) => name))
  const isTheClients = ({ state, approval, toolName, toolCallId }: ToolCallPart) => {
    if (asked.has(toolCallId)) return false
    const declared = declaredNames.has(toolName)
    if (approval) return state === 'approval-responded' && approval.approved && declared
    return state === 'input-available' && (declared || interrupts.length === 0)
  }
  const calls = messages.flatMap(({ parts }) => parts.filter((part) => part.type === 'tool-call'))
  return new Set(calls.filter(isTheClients).map(({ toolCallId }) => toolCallId))
}
