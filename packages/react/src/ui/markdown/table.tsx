import { useRef, type ReactElement, type ReactNode } from 'react'
import { useBrowserLayoutEffect } from '../../layout-effect.ts'

export interface TableProps {
  /** For a long table that is still growing. Fitting its columns to each token would lay out every cell again. */
  keepColumnWidths?: boolean
  children?: ReactNode
}

export function Table({ keepColumnWidths, children }: TableProps): ReactElement {
  const root = useRef<HTMLTableElement>(null)
  useBrowserLayoutEffect(() => {
    const table = root.current
    if (!keepColumnWidths || !table?.offsetWidth) return undefined
    const widths = [...(table.rows[0]?.cells ?? [])].map((cell) => `${cell.offsetWidth + 1}px`)
    table.style.setProperty('--hp-columns', widths.join(' '))
    table.toggleAttribute('data-kept-widths', true)
    return () => table.removeAttribute('data-kept-widths')
  }, [keepColumnWidths])
  // It scrolls sideways when it is wide, which a keyboard can do only if it takes the focus.
  return (
    <div className="hp-table" tabIndex={0}>
      <table ref={root}>{children}</table>
    </div>
  )
}
