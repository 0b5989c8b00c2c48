import { useCallback, useEffect, useRef, useState, type ReactElement, type RefObject } from 'react'
import { useSource } from '../../source.ts'
import { useChatSelector } from '../../use-selector.ts'
import { Button } from '../button.tsx'
import { useLabels } from '../config.tsx'

/** How near the top the reader must be for the next page to load. */
const LEAD = '600px'

/** The row above a thread that was opened in pages. Its height never changes, so it moves no message. */
export function OlderMessages({ scroller }: { scroller: RefObject<HTMLElement | null> }): ReactElement {
  const { client } = useSource('<MessageList>')
  const labels = useLabels()
  const hasOlder = useChatSelector((snapshot) => snapshot.hasOlder)
  const row = useRef<HTMLDivElement>(null)
  const [state, setState] = useState<'idle' | 'loading' | Error>('idle')

  const load = useCallback(async () => {
    setState('loading')
    const result = await client.loadOlder()
    // This row shows the failure, with the Retry that fits it.
    if (!result.ok && client.getSnapshot().error === result.error) client.clearError()
    setState(result.ok ? 'idle' : result.error)
  }, [client])

  useEffect(() => {
    if (!hasOlder || state !== 'idle' || typeof IntersectionObserver === 'undefined') return undefined
    const observer = new IntersectionObserver((entries) => entries.at(-1)!.isIntersecting && void load(), {
      root: scroller.current,
      rootMargin: `${LEAD} 0px 0px`,
    })
    observer.observe(row.current!)
    return () => observer.disconnect()
  }, [hasOlder, state, load, scroller])

  useEffect(() => {
    const forgetFailure = () => setState((now) => (typeof now === 'string' ? now : 'idle'))
    addEventListener('online', forgetFailure)
    return () => removeEventListener('online', forgetFailure)
  }, [])

  function press(): void {
    // The button is about to go, and must not take the focus with it.
    scroller.current?.focus({ preventScroll: true })
    void load()
  }

  return (
    <div ref={row} className="hp-row hp-older">
      {!hasOlder ? (
        labels.startOfThread
      ) : state === 'loading' ? (
        <>
          <span className="hp-spinner" />
          <span role="status">{labels.loadingOlder}</span>
        </>
      ) : state === 'idle' ? (
        <Button onClick={press}>{labels.loadOlder}</Button>
      ) : (
        <>
          <span role="alert" title={state.message}>
            {labels.olderFailed}
          </span>
          <Button onClick={press}>{labels.retry}</Button>
        </>
      )}
    </div>
  )
}
