import { editedMeanwhile, failure } from '../core/result.ts'
import { ChatError } from '../errors.ts'
import type { ChatClient, Interrupt, Result } from '../index.ts'
import { isBeingChanged } from './drafts-of.ts'

/** An open interrupt with its commands. Each resolves to a `Result` and never rejects. */
export interface InterruptHandle extends Interrupt {
  // A method, so that a handle whose edits have a type is still an `InterruptHandle`.
  approve(this: void, options?: { editedArgs?: unknown; remember?: boolean }): Promise<Result>
  reject: (options?: {
    reason?: string
    /** What else the schema wants with a no. @internal */
    fields?: unknown
  }) => Promise<Result>
  respond: (value: unknown) => Promise<Result>
  cancel: () => Promise<Result>
  undo: () => Promise<Result>
  dismiss: () => Promise<Result>
  /** Sends what is fully answered, and sends a failed answer again. */
  submit: () => Promise<Result>
  /** The open interrupts of the same pause, this one among them. Their answers go out together. */
  batch: InterruptHandle[]
}

/** A call of one of a handle's methods, as data, so that the inbox can show it and send it its own way. */
export type Command =
  | { name: 'approve'; editedArgs?: unknown; remember?: boolean }
  | { name: 'reject'; reason?: string; fields?: unknown }
  | { name: 'respond'; value: unknown }
  | { name: 'cancel' | 'undo' | 'dismiss' | 'submit' }

/** `shown` is the card that the person pressed, which may be older than the client's. */
export function runCommand(client: ChatClient, shown: Interrupt, command: Command): Promise<Result> {
  const { key } = shown
  const open = client.getSnapshot().interrupts
  // A resume repeats the failed answers of its pause, and `submit` those of every pause.
  const changing = open.filter((card) => card.key !== key && isBeingChanged(client, card))
  if (changing.length && command.name === 'submit')
    return Promise.resolve(
      failure(new ChatError('invalid-answer', 'Finish changing the other answer first.')),
    )
  const holds = changing.some(({ runId, source }) => runId === shown.runId && source === shown.source)
  const manager = holds ? client.interrupts.holding!() : client.interrupts
  const current = open.find((card) => card.key === key) ?? shown
  const mayApprove = command.name === 'approve' || command.name === 'respond'
  if (mayApprove && current.edits?.length !== shown.edits?.length)
    return Promise.resolve(failure(editedMeanwhile()))
  if (command.name === 'approve')
    return manager.approve(key, { editedArgs: command.editedArgs, remember: command.remember })
  if (command.name === 'reject')
    return manager.reject(key, { reason: command.reason, fields: command.fields })
  if (command.name === 'respond') return manager.respond(key, command.value)
  return command.name === 'submit' ? manager.submit() : manager[command.name](key)
}

const threadIds = new WeakMap<Interrupt, string>()

/** The thread of a handle. In the inbox, that is not the thread on screen. */
export const threadIdOf = (interrupt: Interrupt): string | undefined => threadIds.get(interrupt)

/** Binds commands to the open interrupts of one thread. */
export function bind(
  threadId: string,
  open: Interrupt[],
  dispatch: (interrupt: Interrupt, command: Command) => Promise<Result>,
): InterruptHandle[] {
  const batches = new Map<string, InterruptHandle[]>()
  return open.map((interrupt) => {
    const pause = interrupt.source + interrupt.runId
    const batch = batches.get(pause) ?? []
    const handle: InterruptHandle = {
      ...interrupt,
      approve: (options) =>
        dispatch(interrupt, {
          name: 'approve',
          editedArgs: options?.editedArgs,
          remember: options?.remember,
        }),
      reject: (options) =>
        dispatch(interrupt, { name: 'reject', reason: options?.reason, fields: options?.fields }),
      respond: (value) => dispatch(interrupt, { name: 'respond', value }),
      cancel: () => dispatch(interrupt, { name: 'cancel' }),
      undo: () => dispatch(interrupt, { name: 'undo' }),
      dismiss: () => dispatch(interrupt, { name: 'dismiss' }),
      submit: () => dispatch(interrupt, { name: 'submit' }),
      batch,
    }
    batch.push(handle)
    batches.set(pause, batch)
    threadIds.set(handle, threadId)
    // The batch leads back to the handle, and a cycle would break `JSON.stringify(handle)`.
    return Object.defineProperty(handle, 'batch', { enumerable: false })
  })
}

const bound = new WeakMap<ChatClient, { open: Interrupt[]; handles: InterruptHandle[] }>()

/** The same handles for every caller, for as long as `open` is the same. */
export function handlesOf(client: ChatClient, open: Interrupt[]): InterruptHandle[] {
  const known = bound.get(client)
  if (known?.open === open) return known.handles
  const handles = bind(client.threadId, open, (interrupt, command) => runCommand(client, interrupt, command))
  bound.set(client, { open, handles })
  return handles
}
