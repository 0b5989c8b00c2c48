import { ChatClient } from '@holdpoint/client'
import { copilotKit, langGraph, mastra } from '@holdpoint/client/dialects'
import { ChatProvider } from '@holdpoint/react'
import { useEffect, useState, type ReactElement } from 'react'
import { Conversation } from './conversation.tsx'

interface Props {
  title: string
  note: string
  /** A URL, or a file that the person chose. */
  source: string | File
}

/** A saved history, in a client that has no transport. */
export function HistoryView({ title, note, source }: Props): ReactElement {
  const [client] = useState(() => new ChatClient({ dialects: [copilotKit(), langGraph(), mastra()] }))
  const [progress, setProgress] = useState<string | undefined>('Reading…')

  useEffect(() => {
    const reading = new AbortController()
    const { signal } = reading
    async function read(): Promise<void> {
      const history = typeof source === 'string' ? await fetch(source, { signal }) : source
      await client.replay(history, {
        signal,
        onProgress: ({ events }) => setProgress(`Read ${events} events…`),
      })
      if (!signal.aborted) setProgress(undefined)
    }
    read().catch(() => signal.aborted || setProgress('The recording could not be fetched.'))
    return () => reading.abort()
  }, [client, source])

  return (
    <ChatProvider client={client}>
      <Conversation title={title} note="Read-only history" readOnly>
        <p className="banner" role="status">
          {progress ?? note}
        </p>
      </Conversation>
    </ChatProvider>
  )
}
