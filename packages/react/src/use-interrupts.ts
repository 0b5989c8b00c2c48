import type { ChatClient, Interrupt } from '@holdpoint/client'
import { handlesOf, type InterruptHandle } from '@holdpoint/client/internal'
import { useContext, useSyncExternalStore } from 'react'
import { SourceContext, useSource } from './source.ts'
import { useSelection } from './use-selector.ts'

/** The open interrupts, oldest first, each with its commands. */
export function useInterrupts(client?: ChatClient): InterruptHandle[] {
  const source = useSource('useInterrupts()', client)
  return handlesOf(
    source.client,
    useSelection(source, (snapshot) => snapshot.interrupts, Object.is),
  )
}

const isHandle = (interrupt: Interrupt): interrupt is InterruptHandle => 'approve' in interrupt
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
