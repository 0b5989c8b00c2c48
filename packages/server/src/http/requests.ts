// Everything that a caller sends is checked here, once.
import type { ResumeEntry, RunInput } from '@holdpoint/client'
import {
  checkRunInput,
  defaultLimits,
  defined,
  isObject,
  messageOf,
  nestsDeeperThan,
  parseJson,
  type RunNote,
  type SenderNote,
} from '@holdpoint/client/internal'
import type { AnswerRequest } from '../approvals/answers.ts'
import { badRequest, Refusal } from '../errors.ts'

/** An id must fit an index, a URL and a notification, and be the same text in every database. */
export function checkId(name: string, id: unknown): string {
  if (typeof id === 'string' && /^[^\p{Cc}\p{Cs}]{1,256}$/u.test(id) && !/^\.\.?$/.test(id)) return id
  throw badRequest(`${name} must be 1 to 256 characters, with no control characters.`)
}

/** An empty body reads as `{}`. */
export async function readJson(request: Request, limit: number): Promise<Record<string, unknown>> {
  const tooLarge = () => new Refusal('too-large', `The body is larger than ${limit} bytes.`)
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge()
  const chunks: Uint8Array[] = []
  let size = 0
  for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
    if ((size += chunk.length) > limit) throw tooLarge()
    chunks.push(chunk)
  }
  if (size === 0) return {}
  // No form can send this type, and no other origin can without asking first.
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get('content-type') ?? '')) {
    throw new Refusal('not-json', 'Send the body as application/json.')
  }
  const body = parseJson(Buffer.concat(chunks).toString())
  if (!isObject(body)) throw badRequest('The body must be a JSON object.')
  // The body is logged inside an event, which every client must be able to read.
  const depth = defaultLimits.depth - 2
  if (nestsDeeperThan(body, depth)) throw badRequest(`The body nests deeper than ${depth} levels.`)
  return body
}

/** LangGraph's server would act on such a prop, past admission. Its Python adapter puts each name in lower case. */
const movesTheAgent = ([name, value]: [string, unknown]): boolean =>
  name.toLowerCase() === 'command' &&
  isObject(value) &&
  ['resume', 'goto', 'update'].some((field) => field in value)

/** Separates a `RunAgentInput` from the notes in its `forwardedProps`. */
export function readRunInput(body: Record<string, unknown>): {
  input: RunInput
  note: RunNote
  sender?: SenderNote
} {
  let input: RunInput
  try {
    input = checkRunInput(body)
  } catch (error) {
    throw badRequest(messageOf(error))
  }
  checkId('threadId', input.threadId)
  checkId('runId', input.runId)
  if (Array.isArray(body.resume) && body.resume.length !== input.resume?.length) {
    throw badRequest('Each resume entry needs an interruptId, and the status "resolved" or "cancelled".')
  }
  for (const { payload } of input.resume ?? []) checkDepth(payload)
  if (!isObject(input.forwardedProps)) return { input, note: {} }
  const { holdpoint, ...forwardedProps } = input.forwardedProps
  if (Object.entries(forwardedProps).some(movesTheAgent)) {
    throw badRequest('Answer with `resume`. A `forwardedProps.command` that moves the agent is not admitted.')
  }
  return { input: { ...input, forwardedProps }, note: readNote(holdpoint), sender: readSenderNote(holdpoint) }
}

/** A card's note holds a payload some levels deeper than a request does. */
function checkDepth(payload: unknown): void {
  const depth = defaultLimits.depth - 10
  if (nestsDeeperThan(payload, depth)) throw badRequest(`An answer nests deeper than ${depth} levels.`)
}

const text = (value: unknown) => (typeof value === 'string' ? value : undefined)

/** Who answered, and when, is for the server to say. */
function readNote(note: unknown): RunNote {
  if (!isObject(note)) return {}
  const { answers, dismissed, branch, fork } = note
  return defined({
    answers: Array.isArray(answers) ? readReasons(answers) : undefined,
    dismissed: Array.isArray(dismissed) ? dismissed.filter((key) => typeof key === 'string') : undefined,
    branch: text(branch),
    fork: isObject(fork) ? defined({ after: text(fork.after), replaces: text(fork.replaces) }) : undefined,
  })
}

function readSenderNote(note: unknown): SenderNote {
  const { overridden, unconfirmed } = isObject(note) ? note : {}
  const fields = (['context', 'forwardedProps'] as const).filter(
    (field) => Array.isArray(overridden) && overridden.includes(field),
  )
  return { overridden: fields.length > 0 ? fields : undefined, unconfirmed: readUnconfirmed(unconfirmed) }
}

function readUnconfirmed(count: unknown): number | undefined {
  if (count === undefined || (typeof count === 'number' && Number.isInteger(count) && count >= 0))
    return count
  throw badRequest('`unconfirmed` must be a whole number from 0.')
}

/** A caller can say that their client's policy answered, and no more. Clients of version 0.1 say it in `by`. */
const readVia = ({ via, by }: Record<string, unknown>) =>
  via === 'policy' || by === 'policy' ? 'policy' : undefined

const readReasons = (answers: unknown[]): RunNote['answers'] =>
  answers.filter(isObject).map((answer) =>
    defined({
      interruptId: text(answer.interruptId) ?? '',
      reason: text(answer.reason),
      via: readVia(answer),
    }),
  )

export function readText(body: Record<string, unknown>, field: string): string {
  const value = body[field]
  if (typeof value === 'string') return value
  throw badRequest(`\`${field}\` must be a string.`)
}

/** The body of `POST /threads/:id/answers`. */
export function readAnswer(body: Record<string, unknown>): Omit<AnswerRequest, 'caller' | 'threadId'> {
  const { answer, input, remember = false } = body
  if (!isObject(answer) || (answer.status !== 'resolved' && answer.status !== 'cancelled'))
    throw badRequest('`answer` needs the status "resolved" or "cancelled".')
  if (typeof remember !== 'boolean') throw badRequest('`remember` must be true or false.')
  checkDepth(answer.payload)
  const { status, payload } = answer
  return {
    key: readText(body, 'key'),
    answer: defined({ status, payload, reason: text(answer.reason), via: readVia(answer) }),
    input,
    unconfirmed: readUnconfirmed(body.unconfirmed),
    remember,
  }
}

/** The body of `POST /runs/:id/resume`, where an entry may carry the person's `reason`. */
export function readResume({ resume }: Record<string, unknown>): { resume: ResumeEntry[]; note: RunNote } {
  if (!Array.isArray(resume) || resume.length === 0)
    throw badRequest('The body needs a `resume` list with an entry for each interrupt.')
  const { input } = readRunInput({ threadId: '-', runId: '-', messages: [], resume })
  return { resume: input.resume!, note: { answers: readReasons(resume) } }
}

export function readLastEventId(request: Request): number {
  const id = request.headers.get('last-event-id') || '0'
  if (!/^\d{1,15}$/.test(id)) throw badRequest('Last-Event-ID must be the id of an event from this server.')
  return Number(id)
}
