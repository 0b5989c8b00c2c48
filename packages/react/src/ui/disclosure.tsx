import { useState, type HTMLAttributes, type ReactElement, type ReactNode } from 'react'
import { classNames } from './button.tsx'
import { Icon } from './icon.tsx'

/** A `<details>` whose content costs nothing until it is opened. */
export function Disclosure({
  summary,
  children,
  className,
  ...props
}: HTMLAttributes<HTMLElement> & { summary: ReactNode }): ReactElement {
  const [open, setOpen] = useState(false)
  return (
    <details
      {...props}
      className={classNames('hp-disclosure', className)}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>
        {summary}
        <Icon name="right" />
      </summary>
      {open && <div className="hp-disclosure-body">{children}</div>}
    </details>
  )
}
