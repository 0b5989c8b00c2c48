import { useEffect, useState, type ReactElement } from 'react'
import { IconButton } from './button.tsx'
import { useLabels } from './config.tsx'

const SHOWN_MS = 2500

export function CopyButton({ label, getText }: { label: string; getText: () => string }): ReactElement {
  const labels = useLabels()
  const [outcome, setOutcome] = useState<'copied' | 'copyFailed'>()
  useEffect(() => {
    const timer = outcome && setTimeout(() => setOutcome(undefined), SHOWN_MS)
    return () => clearTimeout(timer)
  }, [outcome])

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(getText())
      setOutcome('copied')
    } catch {
      // A browser may refuse, and gives an insecure page no clipboard at all.
      setOutcome('copyFailed')
    }
  }

  return (
    <>
      <IconButton icon={outcome === 'copied' ? 'check' : 'copy'} label={label} onClick={() => void copy()} />
      <span aria-live="polite" className={outcome === 'copyFailed' ? 'hp-error' : 'hp-offscreen'}>
        {outcome && labels[outcome]}
      </span>
    </>
  )
}
