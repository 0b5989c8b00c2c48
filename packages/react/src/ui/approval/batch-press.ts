// "Approve all" is pressed on one card, and every card that it answers must show its own wait and refusal.
import type { Result } from '@holdpoint/client'

export const batchListeners: Set<(key: string, command: Promise<Result>) => void> = new Set()
