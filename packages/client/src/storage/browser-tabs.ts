import { databaseLock, webLock } from './browser-locks.ts'
import type { Channel, Envelope, Tabs } from './tabs.ts'

/** Unlike `crypto.randomUUID`, this exists on an insecure origin. */
export const randomName = (): string => crypto.getRandomValues(new BigUint64Array(1))[0]!.toString(36)

function join(name: string, onMessage: (envelope: Envelope) => void): Channel {
  const channel = new BroadcastChannel(name)
  // A channel never hears itself, so draining takes a second one, which posts a token behind all else.
  const echo = new BroadcastChannel(name)
  const draining = new Map<string, () => void>()
  channel.onmessage = ({ data }: MessageEvent<Envelope | string>) => {
    if (typeof data !== 'string') return onMessage(data)
    draining.get(data)?.()
    draining.delete(data)
  }
  return {
    post: (envelope) => channel.postMessage(envelope),
    drain: () =>
      new Promise((resolve) => {
        const token = randomName()
        draining.set(token, resolve)
        echo.postMessage(token)
      }),
    close() {
      channel.close()
      echo.close()
    },
  }
}

function watchPage(onChange: (asleep: boolean) => void, signal: AbortSignal): void {
  if (typeof document === 'undefined') return
  addEventListener('pagehide', () => onChange(true), { signal })
  addEventListener('pageshow', (event) => event.persisted && onChange(false), { signal })
  document.addEventListener('freeze', () => onChange(true), { signal })
  document.addEventListener('resume', () => onChange(false), { signal })
}

export function browserTabs(name: string): Tabs {
  return {
    lock: (threadId, request) =>
      (globalThis.navigator?.locks ? webLock : databaseLock)(JSON.stringify([name, threadId]), request),
    join: (onMessage) => join(name, onMessage),
    watchPage,
  }
}
