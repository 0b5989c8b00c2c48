import type { ChatClient } from '@holdpoint/client'
import { ChatProvider } from '@holdpoint/react'
import { Chat } from '@holdpoint/react/ui'
import '@holdpoint/react/styles.css'

export const Support = ({ client }: { client: ChatClient }) => (
  <ChatProvider client={client}>
    <Chat />
  </ChatProvider>
)
