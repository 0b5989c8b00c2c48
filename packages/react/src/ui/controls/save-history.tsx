import type { ReactElement } from 'react'
import { useSource } from '../../source.ts'
import { IconButton } from '../button.tsx'
import { useLabels } from '../config.tsx'

/** A browser may start to read the address only once the person has chosen a folder. */
const ADDRESS_LIFE_MS = 60_000

/** Downloads the thread as a file that `replay()` opens. */
export function SaveHistoryButton(): ReactElement {
  const { client } = useSource('<MessageList>')
  const labels = useLabels()

  async function save(): Promise<void> {
    // The chat shows the error if the rest of the thread does not load.
    if (client.getSnapshot().hasOlder && !(await client.loadOlder({ all: true })).ok) return
    const file = new Blob([JSON.stringify(client.exportHistory())], { type: 'application/json' })
    const href = URL.createObjectURL(file)
    Object.assign(document.createElement('a'), { href, download: `${client.threadId}.json` }).click()
    setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS)
  }

  return <IconButton icon="download" label={labels.saveHistory} onClick={() => void save()} />
}
