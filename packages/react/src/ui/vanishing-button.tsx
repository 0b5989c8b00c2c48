import { useRef, type ReactElement, type ReactNode } from 'react'
import { useFocusRescue } from './focus.ts'

/** A button such as Load more, which may go once it is pressed. The list round it then takes the focus. */
export function VanishingButton(props: { onClick: () => void; children: ReactNode }): ReactElement {
  const ref = useRef<HTMLButtonElement>(null)
  useFocusRescue(ref)
  return <button ref={ref} type="button" className="hp-button" {...props} />
}
