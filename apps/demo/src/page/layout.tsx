import { useEffect, useRef, type ReactElement, type ReactNode } from 'react'

/** A column on a wide screen. On a narrow one the stylesheet lets it be the popover that it is. */
export function Drawer({
  id,
  label,
  children,
}: {
  id: string
  label: string
  children: ReactNode
}): ReactElement {
  const root = useRef<HTMLElement>(null)
  useEffect(() => {
    const close = () => root.current?.togglePopover(false)
    addEventListener('hashchange', close)
    return () => removeEventListener('hashchange', close)
  }, [])
  return (
    <aside ref={root} id={id} className="drawer" aria-label={label} popover="auto" tabIndex={0}>
      {children}
    </aside>
  )
}

interface ViewProps {
  title: string
  note?: string
  /** What goes in the right-hand column. */
  details: ReactNode
  children: ReactNode
}

export function View({ title, note, details, children }: ViewProps): ReactElement {
  return (
    <>
      <main>
        <header>
          <button type="button" className="hp-button" popoverTarget="sidebar">
            Menu
          </button>
          <h1>{title}</h1>
          <p>{note}</p>
          <button type="button" className="hp-button" popoverTarget="details">
            Details
          </button>
        </header>
        <div className="content">{children}</div>
      </main>
      <Drawer id="details" label="Details">
        {details}
      </Drawer>
    </>
  )
}
