'use client'
import { ChatClient, httpTransport } from '@holdpoint/client'
import { ChatProvider } from '@holdpoint/react'
import { Chat } from '@holdpoint/react/ui'
import '@holdpoint/react/styles.css'
import { useState } from 'react'

export default function Support() {
  const [client] = useState(() => new ChatClient({ transport: httpTransport({ url: '/api/agent' }) }))
  return (
    <ChatProvider client={client}>
      <Chat />
    </ChatProvider>
  )
}
