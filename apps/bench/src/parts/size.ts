import { gzipSync } from 'node:zlib'
import { bundle } from '../bundle.ts'
import { kilobytes, table } from '../report/markdown.ts'
import type { Part } from './part.ts'

const client = `export { ChatClient, httpTransport } from '@holdpoint/client'`

export const budgets = [
  { name: '`ChatClient` and `httpTransport`', source: client, bytes: 24_000 },
  {
    name: 'With `useChat` and `useInterrupts`',
    source: `${client}; export { useChat, useInterrupts } from '@holdpoint/react'`,
    bytes: 27_000,
  },
]

/** For each budget, the least that does the same job. */
const peerSources = {
  'TanStack AI': [
    `export { ChatClient, fetchServerSentEvents } from '@tanstack/ai-client'`,
    `export { useChat, fetchServerSentEvents } from '@tanstack/ai-react'`,
  ],
  'AG-UI': [`export { HttpAgent } from '@ag-ui/client'`, undefined],
  'AI SDK': [
    `export { AbstractChat, DefaultChatTransport } from 'ai'`,
    `export { useChat } from '@ai-sdk/react'; export { DefaultChatTransport } from 'ai'`,
  ],
}

const fromSource = (name: string, file: string) =>
  `export { ${name} } from '../../../packages/client/src/${file}.ts'`

/** What the first bundle is made of. Each layer is weighed together with those above it. */
const layers = {
  'The log, the fold and the interrupt rules': fromSource('Ledger', 'thread/ledger'),
  'Telling a repeated run from a new one': fromSource('Delivery', 'thread/delivery'),
  'Event checks, chunks and strict mode': fromSource('createDecoder', 'protocol/decoder'),
  '`httpTransport`, with SSE and the history parser': `export { httpTransport } from '@holdpoint/client'`,
  'Commands, scheduling, reconnecting, tools, answer checks and export': `export { ChatClient } from '@holdpoint/client'`,
}

async function weighLayers(): Promise<string> {
  const rows = [['Layer', 'Adds', 'So far']]
  let source = ''
  let before = 0
  for (const [name, exported] of Object.entries(layers)) {
    const bytes = await gzippedBytes((source += `${exported}\n`))
    rows.push([name, kilobytes(bytes - before), kilobytes(bytes)])
    before = bytes
  }
  return table(rows)
}

export async function gzippedBytes(source: string): Promise<number> {
  return gzipSync(await bundle(source, { external: ['react', 'react-dom'] }), { level: 9 }).length
}

export const size: Part = async ({ peers }) => {
  const compared = peers.length > 0 ? Object.entries(peerSources) : []
  const rows = [['Minified and gzipped', 'Holdpoint', ...compared.map(([label]) => label), 'Our limit']]
  const targets = []
  for (const [index, { name, source, bytes }] of budgets.entries()) {
    const value = await gzippedBytes(source)
    const theirs = compared.map(async ([, { [index]: text }]) =>
      text ? kilobytes(await gzippedBytes(text)) : 'n/a',
    )
    rows.push([name, kilobytes(value), ...(await Promise.all(theirs)), kilobytes(bytes)])
    targets.push({ name: `${name}, in bytes`, value, limit: bytes })
  }
  return { blocks: { size: table(rows), layers: await weighLayers() }, targets }
}
