import { ChatClient, serverTransport } from '@holdpoint/client'
import { indexedDbStorage } from '@holdpoint/client/storage'
import { ChatProvider } from '@holdpoint/react'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import { HistoryView } from './history-view.tsx'
import { closeDrawer, SkipLink } from './layout.tsx'
import { InboxView, ThreadView } from './live-views.tsx'
import { FileGoneView, RecordingNotFoundView } from './missing-views.tsx'
import { recordings } from './recordings.ts'
import { go, newThreadId, useRoute, type Route } from './route.ts'
import { Sidebar } from './sidebar.tsx'
import { useFileDrop } from './use-file-drop.ts'

const transport = serverTransport({ baseUrl: '/api' })
const storage = indexedDbStorage({ namespace: 'demo' })

/** The thread in the address, or a new one, whose id is then put there. */
function useThreadId({ view, id }: Route): string {
  const wanted = view === 'thread' ? id : undefined
  // Every other view gets an unused thread, through whose client the lists are read.
  const threadId = useMemo(() => wanted ?? newThreadId('support'), [wanted])
  useEffect(() => {
    if (view === 'thread' && !wanted) go({ view, id: threadId }, { replace: true })
  }, [view, wanted, threadId])
  return threadId
}

export function App(): ReactElement {
  const route = useRoute()
  const threadId = useThreadId(route)
  const client = useMemo(() => new ChatClient({ threadId, transport, storage }), [threadId])
  const [file, setFile] = useState<{ id: string; file: File }>()
  const dragging = useFileDrop(openFile)
  const recording = route.view === 'recording' ? recordings.find(({ id }) => id === route.id) : undefined

  useEffect(closeDrawer, [route.view, route.id])

  function openFile(opened: File): void {
    closeDrawer()
    setFile({ id: crypto.randomUUID(), file: opened })
    go({ view: 'file', id: opened.name })
  }

  return (
    <ChatProvider client={client}>
      <div className="app" data-dragging={dragging ? '' : undefined}>
        <SkipLink />
        <Sidebar route={route} onOpenFile={openFile} />
        {route.view === 'inbox' ? (
          <InboxView />
        ) : recording ? (
          <HistoryView
            key={recording.id}
            title={recording.title}
            note={recording.note}
            source={recording.url}
          />
        ) : route.view === 'recording' ? (<RecordingNotFoundView id={route.id} />) : route.view === 'file' && file && file.file.name === route.id ? (
          <HistoryView
            key={file.id}
            title={file.file.name}
            note="It was read in this page, and sent nowhere."
            source={file.file}
          />
        ) : route.view === 'file' ? (<FileGoneView name={route.id} onFile={openFile} />) : (
          <ThreadView key={threadId} threadId={threadId} />
        )}
      </div>
    </ChatProvider>
  )
}
