// Facts and notes can arrive in a file or from a server, so they are checked like any event.
import { isObject } from '../json/values.ts'
import { conforms, exactly, list, object, string, union, when } from '../protocol/check.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import { noteOf, type Checkpoint, type RunNote } from '../protocol/extensions.ts'
import { interruptShape, messageShape, messagesShape, resumeEntryShape } from '../protocol/shapes.ts'
import type { Fact } from './facts.ts'

const json = when(() => true)
const flag = exactly(true, false)
const provenance = { reason: string, by: string, at: string, via: string }
const answer = object({ status: exactly('resolved', 'cancelled') }, { payload: json, ...provenance })
const signed = { by: string, at: string }
const votes = list(object(signed, { via: string }))
const approval = {
  key: string,
  card: object(
    {},
    {
      required: when(Number.isInteger),
      votes,
      edits: list(object({ ...signed, clearedVotes: votes }, { input: json, inputText: string })),
      canRemember: flag,
      expiresAt: string,
      dismissed: object(signed),
    },
  ),
}
const noteShape = object(
  {},
  {
    answers: list(object({ interruptId: string }, provenance)),
    approvals: list(object(approval, { terms: json })),
    dismissed: list(string),
    branch: string,
    fork: object({}, { after: string, replaces: string }),
    requestedAs: string,
    checkpoint: object({}, { state: json, branch: string, remembered: list(string) }),
    resent: flag,
  },
)
const layout = object({ id: string, textBefore: list(when(Number.isInteger)) }, { createdAt: string })
const runId = string
const key = string

// Queued messages and tool executions are missing on purpose: only this device's storage may hold them.
const factShape = union(
  'kind',
  {
    seed: [{ messages: messagesShape }, { state: json, layouts: list(layout) }],
    request: [
      { runId, messages: messagesShape, note: noteShape },
      { parentRunId: string, resume: list(resumeEntryShape), state: json, heardOf: flag },
    ],
    lost: [
      { runId },
      { error: object({ code: string, message: string }), undelivered: flag, stopped: flag, withdrawn: flag },
    ],
    answer: [{ key }, { answer }],
    dismiss: [{ key }],
    approval: [approval, { answer, terms: json }],
    access: [{ key, card: object({}, { canAnswer: flag, canWithdraw: flag, hasVoted: flag }) }],
    remembered: [{ toolNames: list(string) }],
    settled: [{ key }, { by: object({ rule: string, runId }), answer }],
    replaced: [
      { runId, results: list(string) },
      { output: flag, failed: flag },
    ],
    remove: [{ runId, messageId: string }],
    ask: [{ runId, interrupt: interruptShape }],
    result: [
      {
        runId,
        message: when(
          (message) => isObject(message) && message.role === 'tool' && conforms(message, messageShape),
        ),
      },
    ],
    select: [{ runId }],
    run: [{ runId }],
  },
  { id: string },
)

export const readFact = (value: unknown): Fact | undefined => factShape(value, []) as Fact | undefined

export const runNoteOf = (event: AgUiEvent<'RUN_STARTED'>): RunNote & { checkpoint?: Checkpoint } =>
  noteShape(noteOf(event), []) as RunNote
