import { ChatClient, httpTransport } from '@holdpoint/client'
import { ChatProvider } from '@holdpoint/react'
import { Chat } from '@holdpoint/react/ui'
import '@holdpoint/react/styles.css'

const chat = new ChatClient({ transport: httpTransport({ url: '/api/agent' }) })

export default function App() {
  return (
    <ChatProvider client={chat}>
      <Chat />
    </ChatProvider>
  )
}
