import { ChatClient } from '@holdpoint/client'
import { ChatProvider } from '@holdpoint/react'
import { UiProvider } from '@holdpoint/react/ui'
import { useEffect, useMemo, useState, type ReactElement } from 'react'
import { HistoryView } from './history-view.tsx'
import { closeDrawer, SkipLink } from './layout.tsx'
import { InboxView, ThreadView } from './live-views.tsx'
import { FileGoneView, RecordingNotFoundView } from './missing-views.tsx'
import { connectionOf, labels, PersonSwitch, usePerson } from './person.tsx'
import { recordings } from './recordings.ts'
import { go, newThreadId, useRoute, type Route } from './route.ts'
import { Sidebar } from './sidebar.tsx'
import { useFileDrop } from './use-file-drop.ts'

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
  const [person, setPerson] = usePerson()
  const client = useMemo(() => new ChatClient({ threadId, ...connectionOf(person) }), [threadId, person])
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
      <UiProvider labels={labels}>
        <div className="app" data-dragging={dragging ? '' : undefined}>
          <SkipLink />
          <Sidebar route={route} onOpenFile={openFile}>
            <PersonSwitch person={person} onChange={setPerson} />
          </Sidebar>
          {route.view === 'inbox' ? (
            <InboxView key={person} />
          ) : recording ? (
            <HistoryView
              key={recording.id}
              title={recording.title}
              note={recording.note}
              source={recording.url}
            />
          ) : route.view === 'recording' ? (
            <RecordingNotFoundView id={route.id} />
          ) : route.view === 'file' && file && file.file.name === route.id ? (
            <HistoryView
              key={file.id}
              title={file.file.name}
              note="It was read in this page, and sent nowhere."
              source={file.file}
            />
          ) : route.view === 'file' ? (
            <FileGoneView name={route.id} onFile={openFile} />
          ) : (
            <ThreadView key={`${person} ${threadId}`} threadId={threadId} />
          )}
        </div>
      </UiProvider>
    </ChatProvider>
  )
}
