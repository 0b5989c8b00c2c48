import * as generate from './generators.ts'
import type { Workload } from './generators.ts'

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

export const workloads = {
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
