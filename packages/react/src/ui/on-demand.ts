import { useEffect, useSyncExternalStore } from 'react'

export interface Loaded<Module> {
  module?: Module
  failed?: boolean
}

/**
 * Makes a hook that loads a module once a mounted component wants it. `React.lazy` would not do: it cannot
 * be rendered to a string, and a chunk that fails to load would take the chat down.
 */
export function onDemand<Module>(
  load: () => Promise<Module>,
  preloaded?: Module,
): (wanted?: boolean) => Loaded<Module> {
  const initial: Loaded<Module> = { module: preloaded }
  let loaded = initial
  const listeners = new Set<() => void>()

  function subscribe(listener: () => void): () => void {
    listeners.add(listener)
    return () => void listeners.delete(listener)
  }

  function settle(outcome: Loaded<Module>): void {
    if (loaded.module || (loaded.failed && outcome.failed)) return
    loaded = outcome
    for (const listener of listeners) listener()
  }

  function start(): void {
    if (loaded.module) return
    load().then(
      (module) => settle({ module }),
      () => settle({ failed: true }),
    )
  }

  return function useLoaded(wanted = true) {
    useEffect(() => (wanted ? start() : undefined), [wanted])
    return useSyncExternalStore(
      subscribe,
      () => loaded,
      () => initial,
    )
  }
}
