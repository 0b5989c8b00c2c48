import { defined, jsonEqual } from '../json/values.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import { noteOf, type ActivityNote } from '../protocol/extensions.ts'
import type { Metadata } from '../protocol/messages.ts'
import type { Message } from '../snapshot.ts'
import type { Call, MessageRecord, RunRecord, WireMessage } from './records.ts'
import { brokeOff } from './runs.ts'
import { ViewList } from './view-list.ts'

type Family = 'text' | 'reasoning' | 'activity'

const familyOf = (role: string): Family => (role === 'reasoning' || role === 'activity' ? role : 'text')

const textOf = ({ parts }: Message): unknown => (parts[0] as { text?: string } | undefined)?.text

/** Nearly every change is a token, which shows without a walk through the whole message. */
const sameMessage = (a: Message, b: Message): boolean => textOf(a) === textOf(b) && jsonEqual(a, b)

export function mergeMetadata(target: { metadata?: Metadata }, event: AgUiEvent): void {
  if (event.metadata) target.metadata = { ...target.metadata, ...event.metadata }
}

/** The messages of the branch that is shown, with their calls, indexed by id. */
export class Transcript {
  readonly list: ViewList<MessageRecord, Message>
  /** The latest call with each id. */
  readonly calls: Map<string, Call> = new Map()
  readonly #byId = new Map<string, MessageRecord>()
  readonly #onCallChange: (call: Call) => void

  constructor(render: (message: MessageRecord) => Message, onCallChange: (call: Call) => void) {
    this.#onCallChange = onCallChange
    this.list = new ViewList(render, sameMessage)
  }

  /** The private state that a stored fold needs: see `ThreadReplica.foldState`. */
  get stored(): object[] {
    return [this.#byId]
  }

  /** The message that an agent means by this id, which is the newest if it has used the id again. */
  get(id: string): MessageRecord | undefined {
    return this.#byId.get(id)
  }

  /** The message that is shown under this id. */
  shownAs(id: string | undefined): MessageRecord | undefined {
    const message = this.#byId.get(id!)
    return !message || message.wire.id === id ? message : this.list.drafts.find(({ wire }) => wire.id === id)
  }

  /** Some agents give a message and its reasoning one id. Whichever comes second gets a suffix. */
  find(id: string, family: Family): MessageRecord | undefined {
    const message = this.#byId.get(id)
    return !message || familyOf(message.wire.role) === family ? message : this.#byId.get(`${id}:${family}`)
  }

  add(wire: WireMessage, run: RunRecord | undefined): MessageRecord {
    const base = `${wire.id}:${familyOf(wire.role)}`
    for (let n = 0; this.#byId.has(wire.id); n++) wire.id = base + (n || '')
    const message = { wire, calls: [], run, view: undefined, index: undefined, touched: false }
    this.#byId.set(wire.id, message)
    this.#touchLastPicker()
    this.list.add(message)
    return message
  }

  replace(messages: MessageRecord[]): void {
    this.#touchLastPicker()
    this.list.replace(messages)
    this.#byId.clear()
    // A call that is known only from an interrupt has no message to be found by.
    for (const [id, call] of this.calls) if (call.message) this.calls.delete(id)
    for (const message of messages) {
      this.#byId.set(message.wire.id, message)
      for (const call of message.calls) {
        const known = this.calls.get(call.id)
        if (!known || known.message || known.occurrence?.settled) this.calls.set(call.id, call)
      }
    }
  }

  /** Returns false unless `wire` is an activity that names a known message as its own. */
  attach(wire: WireMessage): boolean {
    const owner = wire.role === 'activity' && this.get(noteOf<ActivityNote>(wire).partOf!)
    if (!owner) return false
    ;(owner.attached ??= new Map()).set(wire.id, wire)
    this.list.touch(owner)
    return true
  }

  /** A message keeps its first time. A number too small to be milliseconds since 1970 gives none. */
  date(message: MessageRecord, timestamp = 0): void {
    if (timestamp < 1e11 || message.createdAt) return
    message.createdAt = new Date(timestamp).toJSON()
    this.list.touch(message)
  }

  /** A user message lists its reply's branches only while it is last, so the last message is rendered again. */
  #touchLastPicker(): void {
    const last = this.list.drafts.at(-1)
    if (last?.view?.branches) this.list.touch(last)
  }

  touchCall(call: Call): void {
    call.view &&= undefined
    if (call.message) this.list.touch(call.message)
    this.#onCallChange(call)
  }

  /** Opens a message for text, or finds it again. */
  open(
    event: AgUiEvent & { messageId: string; role?: WireMessage['role']; name?: string },
    family: 'text' | 'reasoning',
    run: RunRecord | undefined,
  ): MessageRecord {
    const { messageId: id, name, subagentRunId } = event
    const role = family === 'text' ? (event.role ?? 'assistant') : family
    const message = this.find(id, family)
    const fromAnotherRun = message?.run && !message.given && message.run !== run
    if (!message || (fromAnotherRun && this.isOfAnEarlierTurn(message))) {
      const added = this.add(defined({ id, role, content: '', name, subagentRunId }) as WireMessage, run)
      // An agent that uses one id in every turn means the newest message by it.
      if (message) this.#byId.set(message === this.#byId.get(id) ? id : `${id}:${family}`, added)
      this.date(added, event.timestamp ?? run?.startedAt)
      return added
    }
    // Text alone cannot replace a message that has files.
    if (
      (message.given || (fromAnotherRun && brokeOff(message.run!))) &&
      !Array.isArray(message.wire.content)
    ) {
      message.wire.content = ''
      Object.assign(message, { given: false, run: run ?? message.run })
    }
    return message
  }

  isOfAnEarlierTurn({ index }: MessageRecord): boolean {
    return this.list.drafts.findLastIndex(({ wire }) => wire.role === 'user') > index!
  }
}
