import type { Dialect, DialectContext, RawEvent } from '../dialect.ts'
import type { RunInput } from '../protocol/messages.ts'
import { encodeChat } from './ai-sdk/request.ts'
import { RunReader } from './ai-sdk/run-reader.ts'
import { fieldsOf } from './common.ts'
import { type Backend, isNo, markingUnknownOutcomes } from './unknown-outcome.ts'

const backend: Backend = {
  raised: (interrupt) => 'aiSdk' in fieldsOf(fieldsOf(interrupt).metadata),
  mayHaveActed: (answer) => !isNo(answer),
}

/**
 * For a Vercel AI SDK route that answers with a UI message stream, with tool approvals, signed or not.
 * `version` is the route's major version of `ai`. It decides only how a call with invalid input goes back.
 */
export function aiSdk(options?: { version?: 6 | 7 }): Dialect
// As a callback it is given arguments that are no options.
export function aiSdk(): Dialect
export function aiSdk({ version = 7 }: { version?: 6 | 7 } = {}): Dialect {
  return {
    name: 'aiSdk',
    read: markingUnknownOutcomes(backend, readChunks),
    tokenTypes: ['text-delta', 'reasoning-delta'],
    encode: (input, context) => encodeChat(input, context, version),
  }
}

/** AG-UI's types are in capitals, and the AI SDK's never are. */
const isChunk = ({ type }: RawEvent): boolean => type.charCodeAt(0) >= 0x61

function readChunks(context: DialectContext, input?: RunInput): (event: RawEvent) => RawEvent[] {
  let run: RunReader | undefined
  let runCount: number | undefined
  // The stream has no run ids. A response takes its request's, and a history is numbered.
  const nextRunId = (): string => {
    runCount = (runCount ?? (context.pushed ? context.snapshot().runs.length : 0)) + 1
    return input && runCount === 1 ? input.runId : `${input?.runId ?? 'run'}-${runCount}`
  }

  return (chunk) => {
    if (chunk.type === '[DONE]') {
      const last = run?.ending ? [] : run?.read({ type: 'finish' })
      run = undefined
      return last ?? []
    }
    if (!isChunk(chunk)) return [chunk]
    // After an error the SDK still closes its step and its message.
    if (run?.ending === 'error' && chunk.type !== 'start') return []
    if (run && !run.ending) return run.read(chunk)
    run = new RunReader(context, nextRunId())
    return [{ type: 'RUN_STARTED', threadId: context.threadId, runId: run.id }, ...run.read(chunk)]
  }
}
