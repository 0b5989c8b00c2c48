/** Lets the page paint and take input. A hidden tab slows timers down, but not messages. */
export const nextTask = (): Promise<void> =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = () => resolve(port1.close())
    port2.postMessage(0)
  })

export const sliceMs = 5

/** Makes a function that returns a promise when the page is due a turn, and nothing until then. */
export function pacer(): () => Promise<void> | undefined {
  let due = performance.now() + sliceMs
  return () =>
    performance.now() < due ? undefined : nextTask().then(() => void (due = performance.now() + sliceMs))
}
