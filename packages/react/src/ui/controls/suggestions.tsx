import type { ChatSnapshot } from '@holdpoint/client'
import { useRef, type ReactElement, type ReactNode } from 'react'
import { useSource } from '../../source.ts'
import { useChatSelector } from '../../use-selector.ts'
import { AnswerButton } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { useFocusRescue } from '../focus.ts'

/** A message that one press sends. `label` is what its button says. */
export type Suggestion = string | { label: string; text: string }

/** A list is for an empty thread. A function is asked there, and after each reply. */
export type SuggestionSource = Suggestion[] | ((snapshot: ChatSnapshot) => Suggestion[] | undefined)

const isOpenToSuggestions = ({ status, connection, messages, queue }: ChatSnapshot): boolean =>
  status === 'ready' &&
  (connection.state === 'idle' || connection.state === 'connected') &&
  queue.length === 0 &&
  messages.at(-1)?.role !== 'user'

export function Suggestions({ source }: { source: SuggestionSource }): ReactNode {
  const { readOnly } = useSource('<MessageList>')
  const snapshot = useChatSelector((now) => (isOpenToSuggestions(now) ? now : undefined), Object.is)
  if (!snapshot || readOnly) return null
  const isEmpty = snapshot.messages.length === 0
  const suggestions = typeof source === 'function' ? source(snapshot) : isEmpty ? source : []
  return suggestions?.length ? <Buttons suggestions={suggestions} /> : null
}

function Buttons({ suggestions }: { suggestions: Suggestion[] }): ReactElement {
  const { client } = useSource('<MessageList>')
  const labels = useLabels()
  const root = useRef<HTMLDivElement>(null)
  useFocusRescue(root)
  return (
    <div className="hp-row">
      <div ref={root} className="hp-suggestions" role="group" aria-label={labels.suggestions}>
        {suggestions.map((suggestion, index) => {
          const { label, text } =
            typeof suggestion === 'string' ? { label: suggestion, text: suggestion } : suggestion
          return (
            <AnswerButton key={index} dir="auto" onPress={() => void client.sendMessage(text)}>
              {label}
            </AnswerButton>
          )
        })}
      </div>
    </div>
  )
}
