import { defined } from '../../json/values.ts'
import type { AgUiMessage } from '../../protocol/messages.ts'
import type { Run } from '../../snapshot.ts'
import { type Fields, metadataOf, textOf } from '../common.ts'
import type { CallWriter } from './call-writer.ts'
import {
  type Gap,
  markOf,
  merged,
  type PartMark,
  type Place,
  type RunMark,
  textKey,
  wholeIdOf,
} from './marks.ts'

export interface UiMessage {
  id: string
  role: 'system' | 'user' | 'assistant'
  parts: Fields[]
  metadata?: unknown
}

interface Entry {
  place?: Place
  part: Fields
}

const stepStart = { type: 'step-start' }
/** The count comes from metadata, which a damaged history may have set to any number. */
const maxEmptySteps = 1000

/** Puts the messages of an assistant's turn back together as the one message that the SDK made of it. */
export class TurnWriter {
  readonly #runs: Map<string, { order: number; mark: RunMark }>
  readonly #calls: CallWriter

  constructor(runs: Run[], calls: CallWriter) {
    this.#runs = new Map(runs.map((run, order) => [run.id, { order, mark: markOf(run) as RunMark }]))
    this.#calls = calls
  }

  /** Returns nothing for a turn with no parts, which the SDK's validation would refuse. */
  write(messages: AgUiMessage[], isLast: boolean): UiMessage | undefined {
    const runIds = this.#runIdsOf(messages)
    const endings = runIds.map((id) => this.#runs.get(id)?.mark ?? {})
    const calls = this.#calls.partsOf(messages, endings, isLast)
    const entries = entriesOf(messages, calls)

    const turn: UiMessage = { id: messages[0]!.id, role: 'assistant', parts: [] }
    const fill = ({ steps = 0, messageId, messageMetadata }: Gap): void => {
      for (let step = 0; step < Math.min(steps, maxEmptySteps); step++) turn.parts.push(stepStart)
      turn.id = messageId ?? turn.id
      turn.metadata = merged(turn.metadata, messageMetadata)
    }
    const byRun = groupedByRun(entries)
    for (const [index, runId] of [undefined, ...runIds].entries()) {
      for (const { place, part } of byRun.get(runId) ?? []) {
        fill(place ?? {})
        turn.parts.push(part)
      }
      fill(endings[index - 1] ?? {})
    }
    return turn.parts.length > 0 ? defined(turn) : undefined
  }

  /** The runs that wrote a part or a result of this turn, oldest first. */
  #runIdsOf(messages: AgUiMessage[]): string[] {
    const carriers = messages.flatMap((message) => [
      message,
      ...((message.role === 'assistant' && message.toolCalls) || []),
    ])
    const orders = new Map<string, number>()
    let order = -1
    for (const { place, runId } of carriers.map(markOf)) {
      const id = place?.runId ?? textOf(runId)
      if (id === undefined || orders.has(id)) continue
      orders.set(id, (order = this.#runs.get(id)?.order ?? order))
      // What a response says after its `finish` is read as a further run, which may hold metadata alone.
      for (let n = 2; this.#runs.has(`${id}-${n}`); n++)
        orders.set(`${id}-${n}`, this.#runs.get(`${id}-${n}`)!.order)
    }
    return [...orders].toSorted(([, a], [, b]) => a - b).map(([id]) => id)
  }
}

/** Each run's entries in their order. One with no place stays behind the entry that it followed. */
function groupedByRun(entries: Entry[]): Map<string | undefined, Entry[]> {
  const byRun = new Map<string | undefined, (Entry & { index: number })[]>()
  let latest: Place | undefined
  for (const entry of entries) {
    latest = entry.place ?? latest
    const group = byRun.get(latest?.runId) ?? []
    group.push({ ...entry, index: latest?.index ?? 0 })
    byRun.set(latest?.runId, group)
  }
  for (const group of byRun.values()) group.sort((a, b) => a.index - b.index)
  return byRun
}

function entriesOf(messages: AgUiMessage[], callParts: Map<object, Fields>): Entry[] {
  const wholeTexts = new Map<string, string>()
  for (const message of messages) {
    const id = wholeIdOf(message)
    if (message.role === 'assistant') wholeTexts.set(id, (wholeTexts.get(id) ?? '') + (message.content ?? ''))
  }

  let beginsStep = true
  return messages.flatMap((message) => {
    const calls = (message.role === 'assistant' && message.toolCalls) || []
    const entries = [
      ...ownEntriesOf(message, wholeTexts.get(message.id) ?? ''),
      ...calls.map((call) => ({ place: markOf(call).place, part: callParts.get(call)! })),
    ]
    // Where no place tells of the steps, one begins with the turn and after each round of results.
    if (beginsStep && entries[0] && !entries[0].place) entries.unshift({ part: stepStart })
    beginsStep = message.role === 'tool' || (beginsStep && entries.length === 0)
    return entries
  })
}

function ownEntriesOf(message: AgUiMessage, text: string): Entry[] {
  const { place, id, state, providerMetadata, part } = markOf(message)
  const reasoning = () => [
    { place, part: defined({ type: 'reasoning', id, text: message.content, state, providerMetadata }) },
  ]
  switch (message.role) {
    case 'assistant':
      // A server-rendered snapshot gives reasoning with no text as an empty message. Only its mark has an id.
      return id === undefined ? textEntriesOf(message, text) : reasoning()
    case 'reasoning':
      return reasoning()
    case 'activity':
      return place ? [{ place, part: { type: message.activityType, ...message.content } }] : []
    case 'user':
      return [{ place, part: part as Fields }]
    default:
      return []
  }
}

function textEntriesOf(message: AgUiMessage, whole: string): Entry[] {
  const marks: PartMark[] = [markOf(message)]
  if (!marks[0]!.place && !whole) return []
  while (message.metadata?.[textKey(marks.length)]) marks.push(metadataOf(message, textKey(marks.length)))
  return marks.map(({ place, offset, state, citations, providerMetadata }, index) => {
    const next = marks[index + 1]
    const text = whole.slice(Number(offset ?? 0), next && Number(next.offset ?? 0))
    return { place, part: defined({ type: 'text', text, state, citations, providerMetadata }) }
  })
}
