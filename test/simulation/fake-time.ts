import { vi } from 'vitest'
import type { Weather } from './network.ts'

/** Runs the clock until nothing has happened for `quietMs`, which is longer than any tool, back-off or batch takes. */
export async function settle(weather: Weather, quietMs = 1500, isBusy = () => false): Promise<void> {
  const deadline = Date.now() + 120_000
  weather.lastActive = Date.now()
  while (Date.now() < weather.lastActive + quietMs || isBusy()) {
    await vi.advanceTimersByTimeAsync(500)
    if (Date.now() > deadline) throw new Error('The tabs never came to rest.')
  }
}
