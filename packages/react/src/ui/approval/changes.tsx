import { isGroup, jsonEqual, memberOf, writeJson } from '@holdpoint/client/internal'
import type { ReactElement } from 'react'
import { useLabels } from '../config.tsx'
import { Value } from '../value.tsx'
import { Visible } from '../visible.tsx'

interface Change {
  path: string[]
  before: unknown
  after: unknown
}

function changesOf(before: unknown, after: unknown, path: string[] = []): Change[] {
  if (jsonEqual(before, after)) return []
  if (!isGroup(before) || !isGroup(after)) return [{ path, before, after }]
  const names = new Set([...Object.keys(before), ...Object.keys(after)])
  return [...names].flatMap((name) =>
    changesOf(memberOf(before, name), memberOf(after, name), [...path, name]),
  )
}

/** The same in one line: `amount: 129.99 → 20`. */
export const changesInBrief = (before: unknown, after: unknown, notSet: string): string =>
  changesOf(before, after)
    .map(({ path, ...sides }) => {
      const [old, now] = [sides.before, sides.after].map((value) =>
        value === undefined ? notSet : writeJson(value),
      )
      return `${path.join('.')}: ${old} → ${now}`
    })
    .join(', ')

/** Each argument that an edit changes, before and after. */
export function Changes({ before, after }: { before: unknown; after: unknown }): ReactElement {
  const labels = useLabels()
  const changes = changesOf(before, after)
  if (changes.length === 0) return <p className="hp-muted">{labels.noChanges}</p>
  const show = (value: unknown) =>
    value === undefined ? <i>{labels.notSet}</i> : <Value value={value} depth={2} />
  return (
    <table className="hp-changes">
      <thead>
        <tr>
          <th scope="col">{labels.changes}</th>
          <th scope="col">{labels.before}</th>
          <th scope="col">{labels.after}</th>
        </tr>
      </thead>
      <tbody>
        {changes.map((change) => (
          <tr key={JSON.stringify(change.path)}>
            <th scope="row">
              <Visible text={change.path.join('.') || labels.arguments} />
            </th>
            <td data-side="before">{show(change.before)}</td>
            <td data-side="after">{show(change.after)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  )
}
