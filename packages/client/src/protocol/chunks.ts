import { defined } from '../json/values.ts'
import type { AgUiEvent } from './events.ts'
import { isFact } from './extensions.ts'

/** Reports a broken rule. In strict mode it throws. */
export type Breach = (message: string, event: unknown) => void

type Kind = 'TEXT_MESSAGE' | 'REASONING_MESSAGE' | 'TOOL_CALL'
type Chunk = AgUiEvent<`${Kind}_CHUNK`> & Record<string, unknown>

/** A message or call that arrives in chunks. */
interface Item {
  kind: Kind
  id: string
  owner: string | undefined
  /** What its start event says, and no later chunk may contradict. */
  head: Record<string, unknown>
}

const idKey = (kind: Kind) => (kind === 'TOOL_CALL' ? 'toolCallId' : 'messageId')

const eventOf = ({ kind, id, owner }: Item, phase: string, fields?: object) =>
  defined({
    type: `${kind}_${phase}`,
    [idKey(kind)]: id,
    subagentRunId: owner,
    ...fields,
  }) as unknown as AgUiEvent

/** Returns a function that appends an event to `out`, with chunks spelled out as start, content and end. */
export function createChunkExpander(breach: Breach): (event: AgUiEvent, out: AgUiEvent[]) => void {
  /** The one open item of each owner: a subagent, or `undefined` for the main agent. */
  const lanes = new Map<string | undefined, Item>()
  /** This run's items by kind and id, and the latest by kind alone, for a chunk that returns to a closed one. */
  const earlier = new Map<string, Item>()

  function close(owner: string | undefined, out: AgUiEvent[]): void {
    const item = lanes.get(owner)
    if (item) out.push(eventOf(item, 'END'))
    lanes.delete(owner)
  }

  function continuedBy(chunk: Chunk, kind: Kind, id: string | undefined): Item | undefined {
    const owner = chunk.subagentRunId
    const fits = (item?: Item) => item?.kind === kind && (id === undefined || item.id === id)
    const own = lanes.get(owner)
    if (fits(own)) return own
    const others = owner === undefined ? [...lanes.values()].filter(fits) : []
    return others.length === 1 ? others[0] : undefined
  }

  function openedBy(chunk: Chunk, kind: Kind, id: string | undefined, head: Item['head']): Item | undefined {
    const owner = chunk.subagentRunId
    if (id !== undefined && (kind !== 'TOOL_CALL' || head.toolCallName !== undefined)) {
      const role = kind === 'TEXT_MESSAGE' ? 'assistant' : kind === 'TOOL_CALL' ? undefined : 'reasoning'
      return { kind, id, owner, head: { role, ...head } }
    }
    breach(
      `${chunk.type} continues nothing, and has no ${id === undefined ? idKey(kind) : 'toolCallName'}.`,
      chunk,
    )
    const item = earlier.get(kind + (id ?? ''))
    return item?.owner === owner ? item : undefined
  }

  function expand(chunk: Chunk, out: AgUiEvent[]): void {
    const { type, messageId, toolCallId, subagentRunId, delta, timestamp, rawEvent, metadata } = chunk
    const { role, name, toolCallName, parentMessageId } = chunk
    const kind = type.slice(0, -'_CHUNK'.length) as Kind
    const id = (messageId ?? toolCallId) as string | undefined
    const head: Item['head'] = defined({ role, name, toolCallName, parentMessageId })
    const envelope = { timestamp, rawEvent, metadata }
    const continued = continuedBy(chunk, kind, id)
    let item = continued ?? openedBy(chunk, kind, id, head)
    if (continued) {
      for (const key in head) {
        if (head[key] !== continued.head[key])
          breach(`${type} changes the ${key} of "${continued.id}".`, chunk)
      }
    } else if (item) {
      close(subagentRunId, out)
      lanes.set(subagentRunId, item)
      earlier.set(kind, item).set(kind + item.id, item)
      out.push(eventOf(item, 'START', { ...item.head, ...envelope }))
    } else if (id === undefined) return
    // With an id and no item, the call may have had an explicit start.
    item ??= { kind, id: id!, owner: subagentRunId, head }
    if (delta === undefined && !(continued && metadata)) return
    out.push(eventOf(item, kind === 'TOOL_CALL' ? 'ARGS' : 'CONTENT', { delta: delta ?? '', ...envelope }))
  }

  return (event, out) => {
    const { type } = event
    if (type === 'TEXT_MESSAGE_CHUNK' || type === 'TOOL_CALL_CHUNK' || type === 'REASONING_MESSAGE_CHUNK') {
      return expand(event as Chunk, out)
    }
    if (earlier.size > 0) {
      if (/^(RUN|MESSAGES)_/.test(type)) {
        for (const owner of lanes.keys()) close(owner, out)
        earlier.clear()
      } else if (!/^(RAW|ACTIVITY|REASONING_ENC|SUBAGENT_STARTED)/.test(type) && !isFact(event)) {
        close(event.subagentRunId, out)
      }
    }
    out.push(event)
  }
}
