import {
  ChatClient,
  type ClientOptions,
  type ChatSnapshot,
  type ChatTypes,
  type Result,
} from '@holdpoint/client'
import { handlesOf, type HandleOf } from '@holdpoint/client/internal'
import { useMemo, useSyncExternalStore } from 'react'
import type { Register } from './register.ts'
import { shallowEqual } from './shallow-equal.ts'
import { useSource } from './source.ts'
import { useConnection } from './use-connection.ts'
import { useOwnClient } from './use-own-client.ts'

type CommandName =
  | 'sendMessage'
  | 'stop'
  | 'retry'
  | 'regenerate'
  | 'selectBranch'
  | 'cancelQueued'
  | 'clearError'
  | 'loadOlder'

type Commands<Types extends ChatTypes = ChatTypes> = {
  [Name in CommandName]: OmitThisParameter<ChatClient<Types>[Name]>
}

/** The snapshot, with the client's commands. They keep their identity for as long as the client does. */
export interface ChatHandle<Types extends ChatTypes = Register>
  extends Omit<ChatSnapshot<Types>, 'interrupts'>, Omit<Commands<Types>, 'loadOlder'> {
  client: ChatClient<Types>
  interrupts: HandleOf<Types>[]
  /** `useChat` always gives it. Only a stand-in may lack it. */
  loadOlder?: Commands['loadOlder']
}

/** StrictMode runs a mount effect twice in one tick. The same message twice in a tick is sent once. */
function sendOnce(client: ChatClient): Commands['sendMessage'] {
  const sent: { draft: unknown; result: Promise<Result> }[] = []
  return (draft, options) => {
    const repeated = sent.find((earlier) => shallowEqual(earlier.draft, draft))
    if (repeated) return repeated.result
    const result = client.sendMessage(draft, options)
    sent.push({ draft, result })
    queueMicrotask(() => sent.pop())
    return result
  }
}

const commandsOf = (client: ChatClient): Commands => ({
  sendMessage: sendOnce(client),
  stop: () => client.stop(),
  retry: () => client.retry(),
  // As an event handler it is given the event, which is no message id.
  regenerate: (messageId) => client.regenerate(typeof messageId === 'string' ? messageId : undefined),
  selectBranch: (runId) => client.selectBranch(runId),
  cancelQueued: (id) => client.cancelQueued(id),
  clearError: () => client.clearError(),
  loadOlder: (options) => client.loadOlder(options),
})

/** The whole chat: the provider's client, a client of yours, or one made from options. */
export function useChat<Types extends ChatTypes = Register>(
  from?: ChatClient<Types> | ClientOptions<Types>,
): ChatHandle<Types> & Required<Pick<ChatHandle, 'loadOlder'>>
// A call takes the first signature and `ReturnType` the last, so a mock may leave out `loadOlder`.
export function useChat<Types extends ChatTypes = Register>(
  from?: ChatClient<Types> | ClientOptions<Types>,
): ChatHandle<Types>
export function useChat(from?: ChatClient | ClientOptions): ChatHandle<ChatTypes> {
  const own = useOwnClient(from instanceof ChatClient ? undefined : from)
  const given = from instanceof ChatClient ? from : own
  useConnection(given)
  const { client, subscribe, getSnapshot, getServerSnapshot } = useSource('useChat() with no argument', given)
  const snapshot = useSyncExternalStore(subscribe, getSnapshot, getServerSnapshot)
  const commands = useMemo(() => commandsOf(client), [client])
  return useMemo(
    () => ({ ...snapshot, ...commands, client, interrupts: handlesOf(client, snapshot.interrupts) }),
    [snapshot, commands, client],
  )
}
