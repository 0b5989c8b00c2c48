import { messageOf } from '@holdpoint/client/internal'
import type { Agent } from './agent.ts'
import { AgentUnavailableError, Refusal, refusalFor } from './errors.ts'
import { within } from './waiting.ts'

export interface Health {
  storeIsOpen: boolean
  state: 'initializing' | 'ready' | Refusal
}

/** How long the status route waits for a check before it answers with what it last knew. */
const checkWaitMs = 500

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error
  return refusalFor(
    error instanceof AgentUnavailableError
      ? error
      : new AgentUnavailableError('init-failed', { details: messageOf(error) }),
  )
}

/** Returns a function that says whether a run could start now. Callers share one check. */
export function watchHealth(openStore: () => Promise<unknown>, ready: Agent['ready']): () => Promise<Health> {
  const health: Health = { storeIsOpen: false, state: 'initializing' }
  let checking: Promise<void> | undefined

  async function check(): Promise<void> {
    try {
      await openStore()
      health.storeIsOpen = true
      await ready?.()
      health.state = 'ready'
    } catch (error) {
      health.state = refusalOf(error)
    }
  }

  return async () => {
    await within(checkWaitMs, (checking ??= check().finally(() => (checking = undefined))))
    return { ...health }
  }
}
