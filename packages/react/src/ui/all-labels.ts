// Apart from labels.ts, so that a page with only a chat does not load the words of the lists.
import { useMemo } from 'react'
import { useLabels } from './config.tsx'
import { baseLabels, mergeLabels, type AllLabels } from './labels.ts'
import { listLabels } from './labels/lists.ts'

export const defaultLabels: AllLabels = { ...baseLabels, ...listLabels }

export function useAllLabels(): AllLabels {
  // These hold all that the app has given, the words of the lists included.
  const given = useLabels()
  return useMemo(() => mergeLabels(defaultLabels, given), [given])
}
