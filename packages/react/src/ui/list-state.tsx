import type { ReactNode } from 'react'
import type { PagedList } from '../threads/use-pages.ts'
import { Button } from './button.tsx'
import { useLabels } from './config.tsx'

/** What follows the items of a paged list: that it is loading, failed or empty, or has more. */
export function ListState({ list, empty }: { list: PagedList<unknown>; empty: string }): ReactNode {
  const labels = useLabels()
  if (list.status === 'error') {
    return (
      <div role="alert" className="hp-callout">
        <div>{list.error?.message}</div>
        <Button onClick={() => void list.refresh()}>{labels.retry}</Button>
      </div>
    )
  }
  if (list.hasMore) return <Button onClick={() => void list.loadMore()}>{labels.loadMore}</Button>
  if (list.items.length > 0) return null
  return <p className="hp-empty">{list.status === 'loading' ? labels.loading : empty}</p>
}
