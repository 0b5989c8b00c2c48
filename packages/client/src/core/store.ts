import { reduce, type ClientState, type Outcome } from './state.ts'

/** Holds the reducer's state. */
export interface Store {
  state: () => ClientState
  dispatch: (outcome: Outcome) => void
  /** A promise for when `holds` stops being true of the state, or nothing if it is false now. */
  waitWhile: (holds: (state: ClientState) => unknown) => Promise<void> | undefined
  /** The time by the server's clock, where a response has given it. */
  now: () => number
}

export function createStore(initial: ClientState, onChange: () => void): Store {
  let state = initial
  const waiting = new Map<() => void, (state: ClientState) => unknown>()
  return {
    state: () => state,
    dispatch(outcome) {
      const next = reduce(state, outcome)
      if (next === state) return
      state = next
      for (const [resolve, holds] of waiting) if (!holds(next) && waiting.delete(resolve)) resolve()
      onChange()
    },
    waitWhile: (holds) => (holds(state) ? new Promise((resolve) => waiting.set(resolve, holds)) : undefined),
    now: () => Date.now() + state.clockOffsetMs,
  }
}
