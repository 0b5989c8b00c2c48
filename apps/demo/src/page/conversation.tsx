import { useChatSelector } from '@holdpoint/react'
import { Chat, RunTimeline, type ChatProps } from '@holdpoint/react/ui'
import { useState, type ReactElement, type ReactNode } from 'react'
import { closeDrawer, View } from './layout.tsx'

interface Props extends Pick<ChatProps, 'empty' | 'readOnly' | 'tools' | 'children'> {
  title: string
  note?: string
  /** Goes under the timeline. */
  details?: ReactNode
}

/** The provider's chat beside its timeline. Picking a run shows the thread as that run left it. */
export function Conversation({ title, note, details, children, ...chat }: Props): ReactElement {
  const [viewAt, setViewAt] = useState<string>()
  const position = useChatSelector(({ runs }) => runs.findIndex(({ id }) => id === viewAt) + 1)

  function showRun(runId: string | undefined): void {
    closeDrawer()
    setViewAt(runId)
  }

  function backToNow(): void {
    // The button is about to go.
    document.querySelector('main')?.focus()
    setViewAt(undefined)
  }

  const timeline = (
    <>
      <div>
        <h2>Runs</h2>
        <RunTimeline selected={viewAt} onSelect={showRun} />
      </div>
      {details}
    </>
  )
  return (
    <View title={title} note={note} details={timeline}>
      <Chat {...chat} viewAt={viewAt}>
        {viewAt === undefined ? (
          children
        ) : (
          <p className="banner" role="status">
            This is the thread as run {position} left it.
            <button type="button" className="hp-button" onClick={backToNow}>
              Back to now
            </button>
          </p>
        )}
      </Chat>
    </View>
  )
}
