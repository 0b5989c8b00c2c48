import type { ToolEdits, ToolInput } from '../chat-types.ts'
import { ChatError, type Interrupt, type Result } from '../index.ts'
import { bind, type InterruptHandle } from './handles.ts'

type ApproveOptions = Omit<NonNullable<Parameters<InterruptHandle['approve']>[0]>, 'editedArgs'>

// No interface: an app that emits declarations could not name one, and can spell out an alias.
type ToolHandle<Name, Definition> = Omit<InterruptHandle, 'toolName' | 'approve'> & {
  toolName: Name
  input?: ToolInput<Definition>
  approve: (options?: ApproveOptions & { editedArgs?: ToolEdits<Definition> }) => Promise<Result>
}

/** An `InterruptHandle` in which a check of `toolName` gives the types of `input` and of an edit. */
export type HandleOf<Types> = Types extends { tools: infer Tools }
  ? | { [Name in keyof Tools & string]: ToolHandle<Name, Tools[Name]> }[keyof Tools & string]
    | (InterruptHandle & { toolName?: undefined })
  : InterruptHandle

const refusing = new WeakSet<Interrupt>()

async function refuse(): Promise<Result> {
  const message = 'This interrupt is settled, or is shown read-only, so it takes no command.'
  return { ok: false, error: new ChatError('invalid-command', message) }
}

/** For an app's own card of an interrupt that cannot be answered here: each command is refused. */
export function refusingHandle(interrupt: Interrupt): InterruptHandle {
  // It belongs to no thread, so no card finds a draft for it.
  const [handle] = bind('', [interrupt], refuse) as [InterruptHandle]
  refusing.add(handle)
  return handle
}

/** Whether `interrupt` carries commands that work. */
export const isHandle = (interrupt: Interrupt): interrupt is InterruptHandle =>
  'approve' in interrupt && !refusing.has(interrupt)
