import { useChat } from '@holdpoint/react'
import { ApprovalInbox } from '@holdpoint/react/ui'
import type { ReactElement, ReactNode } from 'react'
import { useAgent, useDemoInfo, type Agent } from './api.ts'
import { Conversation } from './conversation.tsx'
import { View } from './layout.tsx'
import { Ledger } from './ledger.tsx'
import { go, newThreadId } from './route.ts'

export function ThreadView({ threadId }: { threadId: string }): ReactElement {
  const agent = useAgent(threadId)
  return (
    <Conversation
      title={agent?.name ?? 'Chat'}
      note={useDemoInfo()?.model.scripted ? 'Scripted model' : undefined}
      empty={agent && <Welcome agent={agent} />}
      details={<Ledger />}
    />
  )
}

function Welcome({ agent }: { agent: Agent }): ReactNode {
  const { sendMessage } = useChat()
  return (
    <div className="welcome">
      <h2>Agents that stop and ask</h2>
      <p>
        Pick an agent and a request. Reload at any point, or open a second tab: the card is there exactly
        while the agent waits.
      </p>
      <div className="agents" role="group" aria-label="Agent">
        {useDemoInfo()?.agents.map(({ id, name }) => (
          <button
            key={id}
            type="button"
            aria-pressed={id === agent.id}
            onClick={() => go({ view: 'thread', id: newThreadId(id) }, { replace: true })}
          >
            {name}
          </button>
        ))}
      </div>
      <p>{agent.description}</p>
      <div className="prompts">
        {agent.prompts.map(({ label, text }) => (
          <button key={text} type="button" onClick={() => void sendMessage(text)}>
            <strong>{label}</strong> <span>{text}</span>
          </button>
        ))}
      </div>
    </div>
  )
}

export function InboxView(): ReactElement {
  return (
    <View title="Inbox" note="Every open request, from every thread" details={<Ledger />}>
      <ApprovalInbox onOpenThread={(id) => go({ view: 'thread', id })} />
    </View>
  )
}
