import type { Message } from '@holdpoint/client'
import type { ReactNode } from 'react'
import { useSource } from '../../source.ts'
import { useChatSelector } from '../../use-selector.ts'
import { IconButton } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { Time } from '../time.tsx'
import { canBranch } from './selectors.ts'
import { Versions } from './versions.tsx'

/** Under a message that is not the agent's: its time, its versions, and Edit. */
export function UserControls({ message, onEdit }: { message: Message; onEdit: () => void }): ReactNode {
  const { readOnly } = useSource('<MessageList>')
  const labels = useLabels()
  const idle = useChatSelector(canBranch)
  const { role, branches, createdAt } = message
  const editable = role === 'user' && !readOnly
  if (!editable && !branches && !createdAt) return null
  return (
    <div className="hp-message-controls" data-branches={branches && ''}>
      {createdAt && <Time iso={createdAt} />}
      <Versions message={message} />
      {editable && <IconButton icon="edit" label={labels.editMessage} disabled={!idle} onClick={onEdit} />}
    </div>
  )
}
