import type { Caller } from '../caller.ts'
import type { Engine } from '../engine.ts'
import type { Health } from '../health.ts'

/** What every route is handed. */
export interface RouteEnv {
  Variables: {
    caller: Caller
    /** Waits for the store to open. */
    engine: () => Promise<Engine>
    health: () => Promise<Health>
  }
}
