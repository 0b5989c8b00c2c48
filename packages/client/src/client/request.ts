import { shapeRequest } from '../dialect-request.ts'
import { defined, jsonEqual } from '../json/values.ts'
import type { RunNote } from '../protocol/extensions.ts'
import type { RunInput } from '../protocol/messages.ts'
import type { Fact } from '../thread/facts.ts'
import type { WireMessage } from '../thread/records.ts'
import { requestMessages } from '../thread/request-messages.ts'
import type { RunRequest } from '../transport/transport.ts'
import { jsonSchemaOf } from './browser-tools.ts'
import type { RunExtras } from '../options.ts'
import { uuid } from '../core/platform.ts'
import type { Resume } from '../core/send/resume.ts'
import type { Session } from './session.ts'

/** What a request is for. With nothing set, it carries on from the transcript as it stands. */
export interface Purpose extends Partial<Resume> {
  message?: WireMessage
  fork?: RunNote['fork']
}

export type Extras = Pick<RunInput, 'context' | 'forwardedProps' | 'state'>

/** Stays synchronous unless a getter is not, so that a message shows in the frame in which it was sent. */
export function resolveExtras({ options }: Session, overrides: RunExtras = {}): Extras | Promise<Extras> {
  const stateGetter = typeof options.state === 'function' ? options.state : undefined
  const values = [
    overrides.context ?? options.context,
    overrides.forwardedProps ?? options.forwardedProps,
    overrides.state ?? stateGetter,
  ].map((value): unknown => (typeof value === 'function' ? value() : value))
  const name = ([context, forwardedProps, state]: unknown[]): Extras =>
    ({ context, forwardedProps, state }) as Extras
  return values.some((value) => value instanceof Promise) ? Promise.all(values).then(name) : name(values)
}

/** Builds a request and the fact that records it. It changes nothing, and throws if a dialect refuses. */
export function buildRequest(
  session: Session,
  purpose: Purpose,
  extras: Extras,
): [RunRequest, Fact<'request'>] {
  const { thread, threadId, options } = session
  const { message, fork, parentRunId, resume, answers } = purpose
  const shown = thread.transcript.list.drafts
  const kept = fork ? thread.branches.keptBy(fork) : shown.length
  const records = shown.slice(0, kept)
  const added = message ? [message] : []
  const fresh = [
    ...records.flatMap(({ wire, unsent, calls }) => [
      ...(unsent ? [wire] : []),
      ...calls.flatMap((call) => (call.resultUnsent ? call.result! : [])),
    ]),
    ...added,
  ].map((unsent) => ({ ...unsent }))

  const dismissed = [...thread.interrupts.dismissed].filter(
    (key) => thread.interrupts.find(key)!.run.id !== parentRunId,
  )
  const note = defined({
    ...thread.branches.note(fork),
    answers,
    dismissed: dismissed.length ? dismissed : undefined,
  })
  // A request that may have arrived goes out again under its id, which lets a server drop the repeat.
  const { request: last, started, lost } = thread.latest ?? {}
  const repeats =
    last?.own &&
    !started &&
    lost &&
    !lost.withdrawn &&
    lost.error?.code !== 'rejected' &&
    jsonEqual([last.messages, last.resume, last.note], [fresh, resume, note])
  const runId = repeats ? last.runId : uuid()

  // A server that keeps the transcript has not seen what the app started this thread with.
  const onlyNew =
    options.transport!.keepsMessages && (session.ledger.log.newest || !session.ledger.seed.messages.length)
  const input: RunInput = defined({
    threadId,
    runId,
    protocolVersion: '1.0',
    parentRunId,
    messages: onlyNew
      ? fresh
      : requestMessages(
          [...records, ...added.map((wire) => ({ wire, calls: [] }))],
          Boolean(resume),
          thread.verdictOn,
        ),
    state: extras.state ?? (fork ? thread.branches.stateAt(kept) : thread.state.seal()) ?? undefined,
    tools: Object.entries(options.tools ?? {}).map(([name, tool]) => ({
      name,
      description: tool.description,
      parameters: jsonSchemaOf(tool),
    })),
    context: extras.context ?? [],
    forwardedProps: extras.forwardedProps ?? {},
    resume,
  })
  const body = shapeRequest(options.dialects ?? [], input, session.context)
  const state: unknown = extras.state === undefined ? undefined : JSON.parse(JSON.stringify(extras.state))
  return [
    { input, body, note, following: session.connection.live },
    defined({ kind: 'request', runId, parentRunId, messages: fresh, resume, note, state }),
  ]
}
