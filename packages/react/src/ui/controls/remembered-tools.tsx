import type { ChatError } from '@holdpoint/client'
import { useRef, useState, type ReactElement, type ReactNode } from 'react'
import { useSource } from '../../source.ts'
import { useChatSelector } from '../../use-selector.ts'
import { IconButton } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { errorText } from '../error-text.ts'
import { useFocusRescue } from '../focus.ts'
import { Visible } from '../visible.tsx'

/** The tools that run with no card in this thread, each with a button that takes that back. */
export function RememberedTools(): ReactNode {
  const { client } = useSource('<Chat>')
  const labels = useLabels()
  const toolNames = useChatSelector(({ remembered }) => remembered)
  const [error, setError] = useState<ChatError>()

  async function forget(toolName: string): Promise<void> {
    const result = await client.interrupts.forget(toolName)
    setError(result.ok ? undefined : result.error)
    // The notice's Retry would not take the tool back, so the failure is shown here alone.
    if (!result.ok) client.clearError()
  }

  // A snapshot that an older release rendered has no list.
  if (!toolNames?.length) return null
  return (
    <div className="hp-remembered" role="group" aria-label={labels.alwaysAllowed}>
      {labels.alwaysAllowed}
      {toolNames.map((toolName) => (
        <Tool key={toolName} toolName={toolName} onForget={() => void forget(toolName)} />
      ))}
      {error && (
        <p role="alert" className="hp-error">
          {labels.somethingFailed}. {errorText(labels, error)}
        </p>
      )}
    </div>
  )
}

function Tool({ toolName, onForget }: { toolName: string; onForget: () => void }): ReactElement {
  const labels = useLabels()
  const root = useRef<HTMLSpanElement>(null)
  useFocusRescue(root)
  return (
    <span ref={root}>
      <code>
        <Visible text={toolName} />
      </code>
      <IconButton icon="close" label={labels.stopAllowing(toolName)} onClick={onForget} />
    </span>
  )
}
