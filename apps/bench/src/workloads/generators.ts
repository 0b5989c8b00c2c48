import { Random, times } from './random.ts'
import * as spell from './turns.ts'
import type { Line, Turn } from './turns.ts'

export type Format = 'ag-ui' | 'ai-sdk'

/** Each is also the name of the dialect that reads it. */
export type Backend = 'tanStack' | 'mastra' | 'langGraph' | 'aiSdk'

/** What a client is told to do. */
export interface Script {
  /** `send` a message, load a `history` from the server, load it and `reconnect`, or replay a `file`. */
  action: 'send' | 'history' | 'reconnect' | 'file'
  /** Absent for plain AG-UI. */
  backend?: Backend
  /** The messages that the client starts with. */
  earlier: { id: string; role: 'user' | 'assistant'; text: string }[]
  /** For each response in the AI SDK's format, the user's message that comes before it, if one does. */
  prompts: (string | undefined)[]
}

export interface Workload extends Script {
  /** The events of each response, or `undefined` if the format cannot express the workload. */
  responses(format: Format): object[][] | undefined
  eventPerChunk?: boolean
  expected: { lines: Line[]; state?: unknown }
}

const cut = (text: string, size: number) =>
  times(Math.ceil(text.length / size), (index) => text.slice(index * size, (index + 1) * size))

/** Items until their JSON, with commas, reaches `bytes`. */
function fill<Item>(bytes: number, make: (index: number) => Item): Item[] {
  const items: Item[] = []
  for (let left = bytes; left > 0; left -= JSON.stringify(items.at(-1)).length + 1)
    items.push(make(items.length))
  return items
}

function conversation(action: Script['action'], turns: Turn[], earlier: Script['earlier'] = []): Workload {
  return {
    action,
    earlier,
    prompts: turns.flatMap(({ prompt, call }) => (call?.afterApproval ? [prompt, undefined] : [prompt])),
    responses: (format) =>
      format === 'ai-sdk'
        ? turns.flatMap(spell.asAiSdk)
        : [turns.flatMap((turn, index) => spell.asAgUi(turn, index, action !== 'send'))],
    expected: {
      lines: [...earlier.map(({ role, text }): Line => [role, text]), ...turns.flatMap(spell.asLines)],
    },
  }
}

const agUiOnly = (action: Script['action'], events: object[], expected: Workload['expected']): Workload => ({
  action,
  earlier: [],
  prompts: ['go'],
  responses: (format) => (format === 'ag-ui' ? [events] : undefined),
  expected,
})

/** About 103 events a turn: text, a tool call and its result, with an approval in every fifth. */
export function history(turns: number, action: Script['action'] = 'history'): Workload {
  const random = new Random(1)
  const turn = (index: number): Turn => {
    const input = JSON.stringify({ path: `src/file-${index}.ts`, query: random.phrase(18) })
    return {
      prompt: random.tokens(12).join(''),
      tokens: random.tokens(70 + random.below(21)),
      call: {
        argumentPieces: cut(input, Math.ceil(input.length / 10)),
        output: { ok: true, n: index },
        afterApproval: index % 5 === 4 ? random.tokens(10) : undefined,
      },
    }
  }
  return conversation(action, times(turns, turn))
}

export function tokensInto(messages: number, tokens: number): Workload {
  const random = new Random(2)
  const earlier = times(messages, (index): Script['earlier'][number] => {
    const role = index % 2 === 0 ? 'user' : 'assistant'
    return { id: `h-${index}`, role, text: random.tokens(role === 'user' ? 12 : 80).join('') }
  })
  return conversation('send', [{ prompt: 'go', tokens: random.tokens(tokens) }], earlier)
}

export function toolArguments(bytes: number): Workload {
  const random = new Random(3)
  const edits = fill(bytes - 30, (line) => ({ line, text: random.phrase(14) }))
  const argumentPieces = cut(JSON.stringify({ path: 'src/big.ts', edits }), 20)
  return conversation('send', [
    { prompt: 'go', tokens: ['Editing.'], call: { argumentPieces, output: { ok: true } } },
  ])
}

export function statePatches(bytes: number, patches: number): Workload {
  const random = new Random(4)
  const rows = fill(bytes, (id) => ({ id, title: random.phrase(12), done: false, count: 0 }))
  const patched = structuredClone(rows)
  const deltas = times(patches, (value) => {
    const row = random.below(rows.length)
    patched[row]!.count = value
    return { type: 'STATE_DELTA', delta: [{ op: 'replace', path: `/rows/${row}/count`, value }] }
  })
  const snapshot = { type: 'STATE_SNAPSHOT', snapshot: { rows } }
  const events = [spell.runStarted('run-0'), snapshot, ...deltas, spell.runFinished('run-0')]
  return agUiOnly('send', events, { lines: [['user', 'go']], state: { rows: patched } })
}

/** Each run is the child of the one before: it gives that one's result, and asks for the next approval. */
export function approvalChain(approvals: number): Workload {
  const events = times(approvals + 1, (index) => {
    const [runId, callId] = [`run-${index}`, `call-${index}`]
    const opening =
      index === 0
        ? [spell.runStarted(runId)]
        : [spell.runStarted(runId, `run-${index - 1}`), spell.resultEvent(`call-${index - 1}`, 'done')]
    if (index === approvals) return [...opening, spell.runFinished(runId)]
    const call = spell.callEvents(callId, `a-${index}`, [JSON.stringify({ index })])
    return [...opening, ...call, spell.runPaused(runId, `int-${index}`, callId)]
  })
  const lines = times(approvals, (index): Line => ['tool', `call-${index}`, { index }, 'done'])
  return agUiOnly('history', events.flat(), { lines })
}

/** Every run ends with a snapshot of all messages, so the bytes grow with the square of `runs`. */
export function snapshotAfterEachRun(runs: number): Workload {
  const random = new Random(5)
  const messages: { id: string; role: string; content: string }[] = []
  const events = times(runs, (index) => {
    const tokens = random.tokens(10)
    messages.push(
      { id: `u-${index}`, role: 'user', content: random.tokens(30).join('') },
      { id: `a-${index}`, role: 'assistant', content: tokens.join('') },
    )
    return [
      spell.runStarted(`run-${index}`),
      ...spell.textEvents(`a-${index}`, tokens),
      { type: 'MESSAGES_SNAPSHOT', messages: [...messages] },
      spell.runFinished(`run-${index}`),
    ]
  })
  return agUiOnly('history', events.flat(), { lines: messages.map(({ role, content }) => [role, content]) })
}
