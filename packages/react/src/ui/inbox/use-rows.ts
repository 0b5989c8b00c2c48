import { inboxIdOf, type InboxEntry, type InboxOutcome } from '@holdpoint/client/internal'
import { useState } from 'react'

export interface Row {
  id: string
  threadId: string
  threadTitle: string
  ownerId?: string
  /** Rows that share a heading. A request that arrives later starts a new group, at the end. */
  group: number
  /** A row with neither has gone from the list, and only holds its place. */
  entry?: InboxEntry
  outcome?: InboxOutcome
}

type Input = { items: InboxEntry[]; outcomes: InboxOutcome[]; holdsPlaces: boolean }

function nextRows(rows: Row[], { items, outcomes, holdsPlaces }: Input): Row[] {
  const entries = new Map(items.map((entry) => [inboxIdOf(entry), entry]))
  const fates = new Map(outcomes.map((outcome) => [inboxIdOf(outcome), outcome]))
  const next = rows.filter(({ id }) => holdsPlaces || entries.has(id) || fates.has(id))
  const placed = new Set(next.map(({ id }) => id))
  for (const [id, { threadId, threadTitle, ownerId }] of new Map<string, InboxEntry | InboxOutcome>([
    ...fates,
    ...entries,
  ])) {
    if (placed.has(id)) continue
    const last = next.at(-1)
    next.push({
      id,
      threadId,
      threadTitle,
      ownerId,
      group: (last?.group ?? 0) + Number(last?.threadId !== threadId),
    })
  }
  return next.map((row) => {
    const [entry, outcome] = [entries.get(row.id), fates.get(row.id)]
    return { ...row, entry, outcome, threadTitle: (entry ?? row).threadTitle }
  })
}

/** The inbox's rows, each where it first appeared. With `holdsPlaces`, none is taken out either. */
export function useRows(input: Input): Row[] {
  const [kept, keep] = useState(() => ({ ...input, rows: nextRows([], input) }))
  if (
    kept.items === input.items &&
    kept.outcomes === input.outcomes &&
    kept.holdsPlaces === input.holdsPlaces
  ) {
    return kept.rows
  }
  const rows = nextRows(kept.rows, input)
  keep({ ...input, rows })
  return rows
}
