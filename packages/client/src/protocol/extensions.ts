// What Holdpoint adds to AG-UI. It rides in `metadata.holdpoint` and in `CUSTOM` events, which other clients ignore.
import { isObject } from '../json/values.ts'
import type { Answer, Interrupt } from '../snapshot.ts'
import type { AgUiEvent } from './events.ts'
import type { Metadata } from './messages.ts'

/** On the first event of an export, as `version`. */
export const exportVersion = 2

/** On `RUN_STARTED`: what a request knows that `RunAgentInput` has no field for. */
export interface RunNote {
  /** One for each resume entry. */
  answers?: ({ interruptId: string } & Pick<Answer, 'reason' | 'by' | 'at' | 'via'>)[]
  /** From the thread server: where its interrupts stand, now that their answers have gone out. @internal */
  approvals?: ApprovalNote[]
  /** From the thread server: no client that may send is behind this resume, so the turn stays the requester's. @internal */
  delegated?: boolean
  /** The keys of interrupts that the person dismissed. */
  dismissed?: string[]
  /** A run on the branch that this one extends, or forks from. */
  branch?: string
  /** Starts a branch that keeps the transcript up to this message, or none of it. */
  fork?: { after?: string; replaces?: string }
  /** The id that the request gave this run, where the server chose another. */
  requestedAs?: string
  /** The request went out before under this id, and an agent that does not drop repeats may have acted on it. @internal */
  resent?: boolean
}

/** Beside a request's `RunNote`: what the thread server uses to judge that request, and does not log. */
export interface SenderNote {
  /** The fields that a message has overridden for its turn. Later requests of that turn get the same values. */
  overridden?: ('context' | 'forwardedProps')[]
  /** How many `unconfirmed` answers the sender was shown for the pause that it resumes. */
  unconfirmed?: number
}

/** Where an interrupt stands on the thread server. Each note replaces the one before it. */
export interface ApprovalNote {
  key: string
  card: Pick<Interrupt, 'required' | 'votes' | 'edits' | 'canRemember' | 'expiresAt' | 'dismissed'>
  /** The server keeps it until the whole pause is answered. */
  answer?: Answer
  /** Only the server reads these. */
  terms?: unknown
}

/** On `RUN_FINISHED`. */
export interface FinishNote {
  /** The agent sleeps, and continues by itself at this time. */
  wakesAt?: string
}

/** On an interrupt: what its card needs and the standard fields do not say. */
export interface InterruptNote {
  toolName?: string
  input?: unknown
  kind?: 'approval' | 'confirmation' | 'input'
  canEdit?: boolean
  /** From `remoteAgent`, which writes the proposal's own digits back into an edit. @internal */
  keepsDigits?: boolean
}

/** On `TOOL_CALL_RESULT`, which has no error field, and on a tool message. */
export interface ResultNote {
  outcome?: 'denied' | 'error'
}

/** On `ACTIVITY_SNAPSHOT`, and on an activity message. */
export interface ActivityNote {
  /** The id of the message that shows it as one of its parts. */
  partOf?: string
}

/** On `MESSAGES_SNAPSHOT`. */
export interface SnapshotNote {
  /** It lists reasoning and activities too, so those that it leaves out are gone. */
  complete?: boolean
}

/** The name of a `CUSTOM` event whose value is `{ toolCallId, output }`: what a running tool has so far. */
export const partialOutputEvent = 'partial-tool-output'

export const factPrefix = 'holdpoint.'

/** Holdpoint's own facts are `CUSTOM` events. They may stand anywhere in a stream, and leave it as it was. */
export const isFact = (event: AgUiEvent): event is AgUiEvent<'CUSTOM'> =>
  event.type === 'CUSTOM' && event.name.startsWith(factPrefix)

export function noteOf<Note>(carrier: { metadata?: Metadata }): Partial<Note> {
  const note = carrier.metadata?.holdpoint
  return isObject(note) ? (note as Partial<Note>) : {}
}

/** In the note of a page's first `RUN_STARTED`: what the runs before the page have left for the later ones. */
export interface Checkpoint {
  state?: unknown
  /** The run that opened the branch which the thread was on. Absent for the first branch. */
  branch?: string
  remembered?: string[]
}

export const withNote = <Carrier extends { metadata?: Metadata }>(
  carrier: Carrier,
  note: Metadata,
): Carrier => ({
  ...carrier,
  metadata: { ...carrier.metadata, holdpoint: { ...noteOf(carrier), ...note } },
})
