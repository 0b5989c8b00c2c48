import { sentBy } from './backends.ts'
import * as generate from './generators.ts'
import type { Backend, Workload } from './generators.ts'

type Pair = [measured: () => Workload, warmUp: () => Workload]

const history = (turns: number, action?: Workload['action']): Pair => [
  () => generate.history(turns, action),
  () => generate.history(10, action),
]
const live = (messages: number, eventPerChunk?: boolean): Pair => [
  () => ({ ...generate.tokensInto(messages, 5000), eventPerChunk }),
  () => ({ ...generate.tokensInto(10, 1000), eventPerChunk }),
]
const sized = (make: (size: number) => Workload, size: number, warmUpSize: number): Pair => [
  () => make(size),
  () => make(warmUpSize),
]
const real = (backend: Backend, [measured, warmUp]: Pair): Pair => [
  () => sentBy(backend, measured()),
  () => sentBy(backend, warmUp()),
]

export const workloads = {
  'tanstack-live': real('tanStack', live(1000)),
  'mastra-live': real('mastra', live(1000)),
  'langgraph-live': real('langGraph', live(1000)),
  'ai-sdk-live': real('aiSdk', live(1000)),
  'tanstack-replay': real('tanStack', history(200)),
  'mastra-replay': real('mastra', history(200)),
  'langgraph-replay': real('langGraph', history(200)),
  'replay-100k': history(970),
  'replay-1m': history(9700),
  'file-100k': history(970, 'file'),
  'reconnect-100k': history(970, 'reconnect'),
  'reconnect-1m': history(9700, 'reconnect'),
  'live-10': live(10),
  'live-10000': live(10_000),
  'live-1000-drip': live(1000, true),
  'args-200kb': sized(generate.toolArguments, 200_000, 4000),
  'state-1mb': [() => generate.statePatches(1_000_000, 5000), () => generate.statePatches(5000, 500)],
  'approvals-1k': sized(generate.approvalChain, 1000, 100),
  'approvals-10k': sized(generate.approvalChain, 10_000, 100),
  'snapshots-100': sized(generate.snapshotAfterEachRun, 100, 20),
  'snapshots-323': sized(generate.snapshotAfterEachRun, 323, 20),
} satisfies Record<string, Pair>

export type WorkloadName = keyof typeof workloads
