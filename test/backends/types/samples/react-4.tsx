import type { ChatClient } from '@holdpoint/client'
import { ChatProvider } from '@holdpoint/react'
import { ApprovalInbox, Chat, ThreadList } from '@holdpoint/react/ui'
import { useState } from 'react'

export function Desk({ first }: { first: ChatClient }) {
  const [client, setClient] = useState(first)
  const open = (threadId: string) => setClient(client.forThread(threadId))
  const leave = (threadId: string) => threadId === client.threadId && open(crypto.randomUUID())
  return (
    <ChatProvider client={client}>
      <ThreadList selected={client.threadId} onSelect={open} onDelete={leave} />
      <ApprovalInbox onOpenThread={open} />
      <Chat />
    </ChatProvider>
  )
}
