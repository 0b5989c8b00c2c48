import type { ReactNode } from 'react'
import type { PagedList } from '../threads/use-pages.ts'
import { useAllLabels } from './all-labels.ts'
import { errorText } from './error-text.ts'
import { VanishingButton } from './vanishing-button.tsx'

/** What follows the items of a paged list: that it is loading, failed or empty, or has more. */
export function ListState({ list, empty }: { list: PagedList<unknown>; empty: string }): ReactNode {
  const labels = useAllLabels()
  if (list.status === 'error') {
    return (
      <div role="alert" className="hp-callout">
        <div>
          <strong>{labels.listFailed}</strong>
          {list.error && <p>{errorText(labels, list.error)}</p>}
        </div>
        <VanishingButton onClick={() => void list.refresh()}>{labels.retry}</VanishingButton>
      </div>
    )
  }
  if (list.hasMore)
    return <VanishingButton onClick={() => void list.loadMore()}>{labels.loadMore}</VanishingButton>
  if (list.items.length > 0) return null
  return <p className="hp-empty">{list.status === 'loading' ? labels.loading : empty}</p>
}
