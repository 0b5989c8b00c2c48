import type { Script } from '../workloads/generators.ts'
import type { Line } from '../workloads/turns.ts'

/** Never contacted: every client is given a `fetch` that answers from memory. */
export const url = 'http://127.0.0.1/agent'

export interface Harness {
  fetch: () => Promise<Response>
  /** The one subscriber calls this with the newest part and the state. */
  observe: (part: unknown, state?: unknown) => void
}

export interface Session {
  run(): Promise<void>
  /** Absent for the floor, which keeps nothing. */
  result?(): { lines: Line[]; state?: unknown }
}

/** Makes a client, the way that its own documentation does. */
export type Driver = (script: Script, harness: Harness) => Session
