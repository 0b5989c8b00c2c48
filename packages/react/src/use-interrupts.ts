import type { ChatClient, ChatTypes, Interrupt } from '@holdpoint/client'
import { handlesOf, isHandle, type HandleOf, type InterruptHandle } from '@holdpoint/client/internal'
import { useContext, useSyncExternalStore } from 'react'
import type { Register } from './register.ts'
import { SourceContext, useSource } from './source.ts'
import { useSelection } from './use-selector.ts'

/** The open interrupts, oldest first, each with its commands. */
export function useInterrupts<Types extends ChatTypes = Register>(
  client?: ChatClient<Types>,
): HandleOf<Types>[] {
  const source = useSource('useInterrupts()', client as ChatClient | undefined)
  return handlesOf(
    source.client,
    useSelection(source, (snapshot) => snapshot.interrupts, Object.is),
  ) as HandleOf<Types>[]
}

const never = () => () => {}

/**
 * The commands for `interrupt`: its own if it has them, as it may belong to another thread, else the
 * provider's. There are none for a settled interrupt, or in a read-only view.
 */
export function useHandle(interrupt: Interrupt): InterruptHandle | undefined {
  const provided = useContext(SourceContext)
  const source = isHandle(interrupt) || provided?.readOnly ? undefined : provided
  const open = useSyncExternalStore(
    source?.subscribe ?? never,
    () => source?.getSnapshot().interrupts,
    () => source?.getServerSnapshot().interrupts,
  )
  if (isHandle(interrupt)) return interrupt
  return source && open && handlesOf(source.client, open).find(({ key }) => key === interrupt.key)
}
