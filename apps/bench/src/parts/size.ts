import { elementBundle } from '../../../../scripts/element-bundle.mjs'
import { firstLoad, weighBuild, type FirstLoad } from '../first-load.ts'
import { kilobytes, table } from '../report/markdown.ts'
import type { Part } from './part.ts'

interface Bundle {
  name: string
  weigh: () => Promise<FirstLoad>
  limit?: number
  /** For each peer, the least that does the same job. */
  peers?: Partial<Record<(typeof PEERS)[number], string>>
}

const PEERS = ['TanStack AI', 'AG-UI', 'AI SDK'] as const
const client = `export { ChatClient, httpTransport } from '@holdpoint/client'\n`

export const bundles = {
  client: {
    name: '`ChatClient` and `httpTransport`',
    weigh: () => firstLoad(client),
    limit: 48_000,
    peers: {
      'TanStack AI': `export { ChatClient, fetchServerSentEvents } from '@tanstack/ai-client'`,
      'AG-UI': `export { HttpAgent } from '@ag-ui/client'`,
      'AI SDK': `export { AbstractChat, DefaultChatTransport } from 'ai'`,
    },
  },
  hooks: {
    name: 'With `useChat` and `useInterrupts`',
    weigh: () => firstLoad(`${client}export { useChat, useInterrupts } from '@holdpoint/react'`),
    peers: {
      'TanStack AI': `export { useChat, fetchServerSentEvents } from '@tanstack/ai-react'`,
      'AI SDK': `export { useChat } from '@ai-sdk/react'; export { DefaultChatTransport } from 'ai'`,
    },
  },
  chat: {
    name: "The README's `<Chat />`",
    weigh: () =>
      firstLoad(
        `${client}export { ChatProvider } from '@holdpoint/react'; export { Chat } from '@holdpoint/react/ui'`,
      ),
    limit: 75_000,
  },
  element: {
    name: '`holdpoint-element.js`, with its renderer and styles',
    weigh: () => weighBuild(elementBundle()),
  },
} satisfies Record<string, Bundle>

export const size: Part = async ({ peers }) => {
  const compared = peers.length > 0 ? PEERS : []
  const rows = [['First load, minified and gzipped', 'Holdpoint', ...compared, 'Our limit']]
  const targets = []
  for (const { name, weigh, limit, peers: sources } of Object.values<Bundle>(bundles)) {
    const { bytes } = await weigh()
    const theirs = compared.map(async (peer) =>
      sources?.[peer] ? kilobytes((await firstLoad(sources[peer])).bytes) : 'n/a',
    )
    rows.push([name, kilobytes(bytes), ...(await Promise.all(theirs)), limit ? kilobytes(limit) : 'none'])
    if (limit) targets.push({ name: `${name}, in bytes`, value: bytes, limit })
  }
  const headline = rows.map((row) => row.slice(0, 2))
  return { blocks: { size: table(rows), 'headline-size': table(headline) }, targets }
}
