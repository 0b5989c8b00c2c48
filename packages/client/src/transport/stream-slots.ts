// Over HTTP/1.1 a browser has six connections to an origin, for all of its tabs together, and a stream holds one.
// So only a few subscriptions may stream, which they settle through Web Locks, and the others poll.

const slots = 3

/** Node has no such limit, and HTTP/2 and HTTP/3 put all streams on one connection. */
function originWithFewConnections(url: string): string | undefined {
  if (globalThis.isSecureContext === undefined || !globalThis.location) return undefined
  const { origin } = new URL(url, location.href)
  const [page] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[]
  return origin === location.origin && /^h[23]/.test(page?.nextHopProtocol ?? '') ? undefined : origin
}

/** Runs `stream` if this browser can spare a connection to the server, and returns whether it did. */
export async function withStreamSlot(url: string, stream: () => Promise<void>): Promise<boolean> {
  const origin = originWithFewConnections(url)
  const release = origin === undefined ? () => {} : await takeSlot(origin)
  if (release) await stream().finally(release)
  return Boolean(release)
}

/** Gives the function that frees the slot. A page on plain HTTP, or in a sandbox, has no locks and so no slot. */
async function takeSlot(origin: string): Promise<(() => void) | undefined> {
  for (let slot = 0; slot < slots; slot++) {
    const release = await new Promise<(() => void) | undefined>((resolve, reject) => {
      navigator.locks
        .request(`holdpoint-stream ${slot} ${origin}`, { ifAvailable: true }, (lock) =>
          lock ? new Promise<void>((free) => resolve(free)) : resolve(undefined),
        )
        .catch(reject)
    }).catch(() => undefined)
    if (release) return release
  }
  return undefined
}
