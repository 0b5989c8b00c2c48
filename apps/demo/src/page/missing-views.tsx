import type { ReactElement } from 'react'
import { FileButton } from './file-button.tsx'
import { View } from './layout.tsx'
import { hrefOf } from './route.ts'

/** A page cannot keep a file over a reload, so it asks for the file again. */
export function FileGoneView({
  name,
  onFile,
}: {
  name?: string
  onFile: (file: File) => void
}): ReactElement {
  return (
    <View title={name ?? 'History file'}>
      <div className="welcome missing">
        <h2>Open the file again</h2>
        <p>A history file is read in this page and is not kept. Choose it again, or drop it here.</p>
        <FileButton className="hp-button" onFile={onFile}>
          Choose the file
        </FileButton>
      </div>
    </View>
  )
}

export function RecordingNotFoundView({ id = '' }: { id?: string }): ReactElement {
  return (
    <View title="Recorded history">
      <div className="welcome missing">
        <h2>Recording not found</h2>
        <p>There is no recording named “{id}”. The menu lists those that there are.</p>
        <a className="hp-button" href={hrefOf({ view: 'thread' })}>
          Start a chat
        </a>
      </div>
    </View>
  )
}
