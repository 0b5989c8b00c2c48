'use client'
import { ChatClient, serverTransport, type ChatSnapshot } from '@holdpoint/client'
import { ChatProvider } from '@holdpoint/react'
import { Chat } from '@holdpoint/react/ui'
import { useState } from 'react'

export function Thread({ initialSnapshot }: { initialSnapshot: ChatSnapshot }) {
  const { threadId } = initialSnapshot
  const [client] = useState(
    () => new ChatClient({ threadId, initialSnapshot, transport: serverTransport({ baseUrl: '/api' }) }),
  )
  return (
    <ChatProvider client={client}>
      <Chat />
    </ChatProvider>
  )
}
