import type { ChatClient, Interrupt, InterruptManager, Result } from '../index.ts'

/** An open interrupt with its commands. Each resolves to a `Result` and never rejects. */
export interface InterruptHandle extends Interrupt {
  approve: (options?: { editedArgs?: unknown }) => Promise<Result>
  reject: (options?: { reason?: string }) => Promise<Result>
  respond: (value: unknown) => Promise<Result>
  cancel: () => Promise<Result>
  undo: () => Promise<Result>
  dismiss: () => Promise<Result>
  /** Sends what is fully answered, and sends a failed answer again. */
  submit: () => Promise<Result>
  /** The open interrupts of the same pause, this one among them. Their answers go out together. */
  batch: InterruptHandle[]
}

/** Runs a command on the client that an interrupt belongs to. */
export type Dispatch = (command: (manager: InterruptManager) => Promise<Result>) => Promise<Result>

/** Binds commands to the open interrupts of one thread. */
export function bind(open: Interrupt[], dispatch: Dispatch): InterruptHandle[] {
  const batches = new Map<string, InterruptHandle[]>()
  return open.map((interrupt) => {
    const { key } = interrupt
    const pause = interrupt.source + interrupt.runId
    const batch = batches.get(pause) ?? []
    const handle: InterruptHandle = {
      ...interrupt,
      approve: (options) => dispatch((manager) => manager.approve(key, options)),
      reject: (options) => dispatch((manager) => manager.reject(key, options)),
      respond: (value) => dispatch((manager) => manager.respond(key, value)),
      cancel: () => dispatch((manager) => manager.cancel(key)),
      undo: () => dispatch((manager) => manager.undo(key)),
      dismiss: () => dispatch((manager) => manager.dismiss(key)),
      submit: () => dispatch((manager) => manager.submit()),
      batch,
    }
    batch.push(handle)
    batches.set(pause, batch)
    // The batch leads back to the handle, and a cycle would break `JSON.stringify(handle)`.
    return Object.defineProperty(handle, 'batch', { enumerable: false })
  })
}

const bound = new WeakMap<ChatClient, { open: Interrupt[]; handles: InterruptHandle[] }>()

/** The same handles for every caller, for as long as `open` is the same. */
export function handlesOf(client: ChatClient, open: Interrupt[]): InterruptHandle[] {
  const known = bound.get(client)
  if (known?.open === open) return known.handles
  const handles = bind(open, (command) => command(client.interrupts))
  bound.set(client, { open, handles })
  return handles
}
