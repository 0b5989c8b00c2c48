import { exactEditsOf, shapeRequest } from '../../dialect-request.ts'
import { findNumber, isUnsafe } from '../../json/digits.ts'
import { defined, jsonEqual } from '../../json/values.ts'
import type { RunExtras } from '../../options.ts'
import type { RunNote } from '../../protocol/extensions.ts'
import type { AgUiMessage, RunInput } from '../../protocol/messages.ts'
import type { Fact, Overrides } from '../../thread/facts.ts'
import type { MessageRecord, WireMessage } from '../../thread/records.ts'
import { requestMessages } from '../../thread/request-messages.ts'
import { wasRefused } from '../../thread/unfinished.ts'
import type { RunRequest } from '../../transport/transport.ts'
import type { Base } from '../base.ts'
import { uuid } from '../platform.ts'
import { loggable, resolveExtras } from './overrides.ts'
import type { Resume } from './resume.ts'

/** What a request is for. With nothing set, it carries on from the transcript as it stands. */
export interface RequestPlan extends Partial<Resume> {
  message?: WireMessage
  /** Those of `message`. */
  overrides?: Overrides
  fork?: RunNote['fork']
}

export interface RequestBuilder {
  /** Keeps overrides that are functions, which the log cannot hold, to call them for each request of their turn. */
  keepFunctions: (messageId: string, overrides: RunExtras) => void
  /** Calls the app for the request's `context`, `forwardedProps` and `state`. */
  extrasFor: (plan: RequestPlan) => Overrides | Promise<Overrides>
  /** The request, and the fact that records it. It logs nothing, and throws if a dialect refuses. */
  build: (plan: RequestPlan, extras: Overrides) => [RunRequest, Fact<'request'>]
}

type Uses = Pick<Base, 'options' | 'ledger' | 'dialectContext' | 'report'> & {
  isFollowing: () => boolean
  requestFields: () => Partial<RunInput>
}

/** The messages and browser tool results that no agent has yet. */
const unsentIn = (records: MessageRecord[]): AgUiMessage[] =>
  records
    .filter(({ unsent, calls }) => unsent || calls.length)
    .flatMap(({ wire, unsent, calls }) => [
      ...(unsent ? [wire] : []),
      ...calls.flatMap((call) => (call.resultUnsent ? call.result! : [])),
    ])

/** A message that the server refused would be refused again, with all after it. So only a retry of it carries it. */
const carried = (records: MessageRecord[], isRetry: boolean): MessageRecord[] =>
  records.filter((record) => !wasRefused(record) || (isRetry && record === records.at(-1)))

export function createRequestBuilder(uses: Uses): RequestBuilder {
  const { options, ledger, dialectContext, isFollowing, requestFields } = uses
  const functionsByMessage = new Map<string | undefined, RunExtras>()

  /** A message's overrides hold for its whole turn, but `state` only once: from there on, the agent moves it. */
  function turnOf({ message, overrides, fork, resume }: RequestPlan): {
    messageId?: string
    overrides: RunExtras
  } {
    const { transcript, ownTurn } = ledger.thread
    const last = carried(transcript.list.drafts, !fork && !resume).findLast(
      ({ wire }) => wire.role === 'user',
    )
    const asked = fork ? transcript.get(fork.after!) : last
    // The run that added a message began its turn, unless an agent has given an earlier message an id of its own.
    const atStart = asked?.sentIn || asked === last ? asked?.run?.request?.turn : undefined
    // Our last request has the newest values, but may have been for another message, such as a refused one.
    const turn = asked?.run && atStart?.messageId !== ownTurn?.messageId ? atStart : ownTurn
    const messageId = message ? message.id : turn?.messageId
    const given = { ...(message ? overrides : turn?.overrides), ...functionsByMessage.get(messageId) }
    return { messageId, overrides: message ? given : { ...given, state: undefined } }
  }

  /** The turn as the next request needs it, even after a reload: each override with the value that it just had. */
  function turnToLog(plan: RequestPlan, extras: Overrides): Fact<'request'>['turn'] {
    const { messageId, overrides } = turnOf(plan)
    const values = loggable({
      context: overrides.context && extras.context,
      forwardedProps: overrides.forwardedProps && extras.forwardedProps,
    })
    return values && { messageId: messageId!, overrides: values }
  }

  function build(plan: RequestPlan, extras: Overrides): [RunRequest, Fact<'request'>] {
    const { thread, log, seed } = ledger
    const { dropsRepeats, keepsMessages } = options.transport!
    const { message, fork, parentRunId, resume, answers } = plan
    const shown = thread.transcript.list.drafts
    const kept = fork ? thread.branches.keptBy(fork) : shown.length
    const records = carried(shown.slice(0, kept), !message && !resume)
    if (message) records.push({ wire: message, calls: [], unsent: true })
    const unsent = unsentIn(records).map((each) => ({ ...each }))

    const dismissed = [...thread.interrupts.dismissed].filter(
      (key) => thread.interrupts.find(key)!.run.id !== parentRunId,
    )
    const note: RunNote = defined({
      ...thread.branches.note(fork),
      answers,
      dismissed: dismissed.length ? dismissed : undefined,
    })
    // A request that may have arrived goes out again under its id, which lets a server drop the repeat.
    const { request: last, started, lost, resent } = thread.latest ?? {}
    const isRepeat =
      last?.own &&
      !started &&
      lost &&
      !lost.withdrawn &&
      lost.error?.code !== 'rejected' &&
      jsonEqual(
        [last.messages, last.resume, defined({ ...last.note, resent: undefined })],
        [unsent, resume, note],
      )
    const runId = isRepeat ? last.runId : uuid()
    if (isRepeat && resume && !dropsRepeats && (resent || !lost.undelivered)) note.resent = true

    // A server that keeps the transcript has not seen what the app started this thread with.
    const onlyUnsent = keepsMessages && (log.newest || !seed.messages.length)
    const input: RunInput = defined({
      threadId: dialectContext.threadId,
      runId,
      protocolVersion: '1.0',
      parentRunId,
      messages: onlyUnsent ? unsent : requestMessages(records, Boolean(resume), thread.verdictOn),
      state: extras.state ?? (fork ? thread.branches.stateAt(kept) : thread.state.seal()) ?? undefined,
      ...requestFields(),
      context: extras.context ?? [],
      forwardedProps: extras.forwardedProps ?? {},
      resume,
    })
    const rounded = findNumber(input.state, isUnsafe)?.join('.')
    if (rounded)
      uses.report('rounded-number', `The state goes out with ${rounded} rounded. Write it as a string.`)
    const body = shapeRequest(options.dialects ?? [], input, dialectContext)
    const state = loggable({ state: extras.state })?.state
    const turn = turnToLog(plan, extras)
    return [
      { input, body, exactEdits: exactEditsOf(input, dialectContext), note, following: isFollowing() },
      defined({ kind: 'request', runId, parentRunId, messages: unsent, resume, note, state, turn }),
    ]
  }

  return {
    build,
    keepFunctions: (messageId, overrides) => void functionsByMessage.set(messageId, defined(overrides)),
    extrasFor(plan) {
      const { overrides } = turnOf(plan)
      return resolveExtras({
        context: overrides.context ?? options.context,
        forwardedProps: overrides.forwardedProps ?? options.forwardedProps,
        // A `state` option that is a value is where the thread starts, and is in the log already.
        state: overrides.state ?? (typeof options.state === 'function' ? options.state : undefined),
      })
    },
  }
}
