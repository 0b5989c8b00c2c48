import type { Message } from '@holdpoint/client'
import type { ReactNode } from 'react'
import { useConfig } from '../config.tsx'
import { isListedSource } from '../message/sources.ts'
import { Link } from '../message/media.tsx'
import { Visible } from '../visible.tsx'

const asText = (value: unknown): string | undefined =>
  typeof value === 'string' && value ? value : undefined

/** A title is the agent's word, so the site that the link really leads to stands beside it. */
function hostOf(url: string | undefined): string | undefined {
  try {
    return new URL(url ?? '').host
  } catch {
    return undefined
  }
}

/** What a turn draws on, each source once. */
export function Sources({ messages }: { messages: Message[] }): ReactNode {
  const { labels, activities } = useConfig()
  const sources = new Map<unknown, { url?: string; title?: string }>()
  for (const part of messages.flatMap(({ parts }) => parts)) {
    if (part.type !== 'activity' || !isListedSource(part, activities)) continue
    const { sourceId, title, filename } = part.content
    const url = asText(part.content.url)
    const key = url ?? sourceId ?? part
    sources.set(key, { url, title: sources.get(key)?.title ?? asText(title) ?? asText(filename) })
  }
  if (sources.size === 0) return null
  return (
    <div className="hp-sources">
      <p className="hp-caption">{labels.sources}</p>
      <ol aria-label={labels.sources}>
        {[...sources.values()].map(({ url, title }, index) => (
          <li key={index}>
            <Link href={url}>
              <Visible text={title ?? url ?? labels.untitled} />
            </Link>{' '}
            {title && <bdi className="hp-muted">{hostOf(url)}</bdi>}
          </li>
        ))}
      </ol>
    </div>
  )
}
