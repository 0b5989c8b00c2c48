import type { Result } from '../options.ts'
import type { Base } from './base.ts'
import type { HistoryLoader } from './load/history-loader.ts'
import type { Persistence } from './persistence.ts'
import { asChatError, invalidCommand, ok } from './result.ts'
import { isCatchingUp } from './state.ts'

export type CommandResult = Result | Promise<Result>

/** What every command goes through. */
export interface Commands {
  /** Runs a command. What it throws becomes its result, and is shown as the latest error. */
  command: (body: () => Result | void | Promise<Result | void>) => Promise<Result>
  /** Runs `body` once this tab may write to the log, and at once if it may already. */
  whenWritable: <Value>(body: () => Value | Promise<Value>) => Value | Promise<Value>
  /** The same, but after the first history too, since what a person answers must be up to date. */
  whenCaughtUp: <Value>(body: () => Value | Promise<Value>) => Value | Promise<Value>
  requireTransport: () => void
  isRunningCommand: () => boolean
}

type Uses = Pick<Base, 'options' | 'state' | 'waitWhile' | 'changed' | 'fail'> &
  Pick<HistoryLoader, 'whileLoading'> & {
    persistence: Pick<Persistence, 'acquire' | 'flush'>
    publish: () => void
    afterLoad: () => void
  }

export function createCommands(uses: Uses): Commands {
  const { options, state, waitWhile, changed, fail, whileLoading, persistence, publish, afterLoad } = uses
  let running = 0

  function requireNotDisposed(): void {
    if (state().phase === 'disposed') throw invalidCommand('This client was disposed. Make a new one.')
  }

  function after<Value>(
    wait: (() => Promise<void> | undefined) | undefined,
    body: () => Value | Promise<Value>,
  ): Value | Promise<Value> {
    requireNotDisposed()
    const obstacle = persistence.acquire?.() ?? whileLoading() ?? wait?.()
    if (obstacle) return obstacle.then(() => after(wait, body))
    if (!isCatchingUp(state())) afterLoad()
    return body()
  }

  return {
    async command(body) {
      let result: Result
      running++
      try {
        requireNotDisposed()
        const outcome = body()
        publish()
        result = (await outcome) ?? ok
      } catch (thrown) {
        result = fail(asChatError(thrown, 'invalid-command'))
      }
      await persistence.flush?.()
      running--
      changed()
      publish()
      return result
    },
    whenWritable: (body) => after(undefined, body),
    whenCaughtUp: (body) => after(() => waitWhile(isCatchingUp), body),
    requireTransport() {
      if (!options.transport) throw invalidCommand('This client has no transport, so it can only view.')
    },
    isRunningCommand: () => running > 0,
  }
}
