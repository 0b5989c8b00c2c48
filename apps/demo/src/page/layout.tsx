import { useEffect, useRef, type MouseEvent, type ReactElement, type ReactNode } from 'react'

/** Closes the drawer that covers a narrow screen, so that what the person chose in it shows. */
export function closeDrawer(): void {
  const drawer = document.querySelector<HTMLElement>('.drawer:popover-open')
  drawer?.hidePopover()
  if (drawer) document.querySelector('main')?.focus()
}

/** The first stop of the Tab key. It is no plain link, because the address's hash holds the route. */
export function SkipLink(): ReactElement {
  function skip(event: MouseEvent): void {
    event.preventDefault()
    const target =
      document.querySelector<HTMLElement>('main .hp-composer textarea') ?? document.querySelector('main')
    target?.focus()
  }
  return (
    <a className="skip hp-button" href="#main" onClick={skip}>
      Skip to the conversation
    </a>
  )
}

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
  return (
    <aside
      ref={root}
      id={id}
      className="drawer"
      aria-label={label}
      popover="auto"
      tabIndex={0}
      onToggle={({ target, newState }) =>
        target === root.current && newState === 'open' && root.current.focus()
      }
    >
      {children}
    </aside>
  )
}

interface ViewProps {
  title: string
  note?: string
  /** What goes in the right-hand column. */
  details?: ReactNode
  children: ReactNode
}

export function View({ title, note, details, children }: ViewProps): ReactElement {
  const main = useRef<HTMLElement>(null)
  // The view that this one replaces may have held the focus. At a page's first load, Tab starts from the top.
  useEffect(
    () => () =>
      queueMicrotask(() => {
        const wasReplaced = !main.current
        if (wasReplaced && document.activeElement === document.body) document.querySelector('main')?.focus()
      }),
    [],
  )
  return (
    <>
      <main ref={main} id="main" tabIndex={-1}>
        <header>
          <button type="button" className="hp-button" popoverTarget="sidebar">
            Menu
          </button>
          <h1>{title}</h1>
          <p>{note}</p>
          {details && (
            <button type="button" className="hp-button" popoverTarget="details">
              Details
            </button>
          )}
        </header>
        <div className="content">{children}</div>
      </main>
      {details && (
        <Drawer id="details" label="Details">
          {details}
        </Drawer>
      )}
    </>
  )
}
