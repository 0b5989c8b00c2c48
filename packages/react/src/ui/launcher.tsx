import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactElement } from 'react'
import { useChatSelector } from '../use-selector.ts'
import { useAllLabels } from './all-labels.ts'
import { classNames, IconButton } from './button.tsx'
import { Chat, type ChatProps } from './chat.tsx'
import { UiProvider } from './config.tsx'
import { isEscape } from './focus.ts'
import { Icon } from './icon.tsx'

export interface ChatLauncherProps extends ChatProps {
  /** Give it, with `onOpenChange`, to open and close the panel yourself. */
  open?: boolean
  defaultOpen?: boolean
  onOpenChange?: (open: boolean) => void
  /** Stands at the top of the panel. Default: the label `chat`. */
  heading?: string
}

/**
 * A button in a corner of the page that counts what waits, and opens the chat in a panel.
 * `className` and `style` are for the whole, and the other props go to `<Chat>`.
 */
export function ChatLauncher({ labels, ...props }: ChatLauncherProps): ReactElement {
  return (
    <UiProvider labels={labels}>
      <Launcher {...props} />
    </UiProvider>
  )
}

function Launcher(props: ChatLauncherProps): ReactElement {
  const labels = useAllLabels()
  const { open, defaultOpen = false, onOpenChange, heading = labels.chat, className, style, ...chat } = props
  const [ownOpen, setOwnOpen] = useState(defaultOpen)
  const isOpen = open ?? ownOpen
  const id = useId()
  const { root, focusAfterToggle } = useToggleFocus(isOpen)
  const waiting = useChatSelector(
    ({ interrupts }) =>
      interrupts.filter(({ status }) => status !== 'staged' && status !== 'submitting').length,
  )

  function toggle(): void {
    focusAfterToggle()
    setOwnOpen(!isOpen)
    onOpenChange?.(!isOpen)
  }

  /** In a form, Escape is for that form and not for the whole chat. */
  function closeOnEscape(event: KeyboardEvent): void {
    if (isEscape(event) && !event.isDefaultPrevented() && !(event.target as Element).closest('.hp-form'))
      toggle()
  }

  return (
    <div
      ref={root}
      className={classNames('hp-launcher', className)}
      style={style}
      data-open={isOpen ? '' : undefined}
    >
      <button
        type="button"
        className="hp-launcher-button"
        aria-label={waiting > 0 ? `${heading}, ${labels.waiting(waiting)}` : heading}
        aria-haspopup="dialog"
        aria-expanded={isOpen}
        aria-controls={isOpen ? id : undefined}
        onClick={toggle}
      >
        <Icon name={isOpen ? 'close' : 'chat'} />
        {waiting > 0 && !isOpen && <span className="hp-count">{waiting}</span>}
      </button>
      {/* An open chat announces its own cards. */}
      <span className="hp-offscreen" role="status">
        {waiting > 0 && !isOpen && labels.waiting(waiting)}
      </span>
      {isOpen && (
        <div
          id={id}
          role="dialog"
          aria-label={heading}
          className="hp-panel"
          tabIndex={-1}
          onKeyDown={closeOnEscape}
        >
          <div className="hp-panel-header">
            <strong dir="auto">{heading}</strong>
            <IconButton icon="close" label={labels.closeChat} onClick={toggle} />
          </div>
          <Chat {...chat} />
        </div>
      )}
    </div>
  )
}

/** The focus follows the person into the panel and back. A panel that the app opens leaves it where it is. */
function useToggleFocus(isOpen: boolean) {
  const root = useRef<HTMLDivElement>(null)
  const byPerson = useRef(false)
  useEffect(() => {
    if (!byPerson.current) return
    byPerson.current = false
    const find = (selector: string) => root.current?.querySelector<HTMLElement>(selector)
    const target = isOpen
      ? (find('.hp-card[data-status=pending]') ?? find('.hp-composer textarea') ?? find('.hp-panel'))
      : find('.hp-launcher-button')
    target?.focus()
  }, [isOpen])
  return { root, focusAfterToggle: () => void (byPerson.current = true) }
}
