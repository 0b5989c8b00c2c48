import { useEffect, useReducer, useSyncExternalStore, type ReactElement } from 'react'
import { useLabels } from './config.tsx'
import { Icon } from './icon.tsx'

const never = () => () => {}

/** False on the server and while hydrating, when the reader's clock and time zone must not be used. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  )

export function Time({ iso }: { iso: string }): ReactElement {
  const labels = useLabels()
  const date = new Date(iso)
  const local = useHydrated() && !Number.isNaN(date.getTime())
  return (
    <time dateTime={iso} title={iso}>
      {local ? labels.time(date) : iso}
    </time>
  )
}

const URGENT_SECONDS = 60

export function Countdown({
  until,
  clockOffsetMs = 0,
  label,
}: {
  until: string
  /** How far the server's clock is ahead of this device's. */
  clockOffsetMs?: number
  label: (seconds: number) => string
}): ReactElement | null {
  const hydrated = useHydrated()
  const [now, tick] = useReducer(() => Date.now(), undefined, Date.now)
  const left = Date.parse(until) - now - clockOffsetMs
  const running = left > 0
  useEffect(() => {
    const timer = running ? setInterval(tick, 1000) : undefined
    return () => clearInterval(timer)
  }, [running])
  if (!hydrated || Number.isNaN(left)) return null
  const seconds = Math.max(0, Math.ceil(left / 1000))
  return (
    <time className="hp-countdown" dateTime={until} data-urgent={seconds <= URGENT_SECONDS ? '' : undefined}>
      <Icon name="clock" />
      {label(seconds)}
    </time>
  )
}
