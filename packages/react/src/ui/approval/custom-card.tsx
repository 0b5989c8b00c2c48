import type { Interrupt } from '@holdpoint/client'
import { refusingHandle, type InterruptHandle } from '@holdpoint/client/internal'
import { useMemo, type ComponentType, type ReactElement, type ReactNode } from 'react'
import { useHandle } from '../../use-interrupts.ts'

interface Props {
  as: ComponentType<{ interrupt: InterruptHandle; readOnly: boolean; children: ReactNode }>
  interrupt: Interrupt
  children: ReactNode
}

/** The app's `components.Interrupt`, whose interrupt always has the commands that its type promises. */
export function CustomCard({ as: Custom, interrupt, children }: Props): ReactElement {
  const handle = useHandle(interrupt)
  const given = useMemo(() => handle ?? refusingHandle(interrupt), [handle, interrupt])
  return (
    <Custom interrupt={given} readOnly={!handle}>
      {children}
    </Custom>
  )
}
