import { httpTransport } from '@holdpoint/client'
import { aiSdk } from '@holdpoint/client/dialects' // or tanStack
import { useChat, useInterrupts, ChatProvider } from '@holdpoint/react'

const options = { transport: httpTransport({ url: '/api/chat' }), dialects: [aiSdk()] }

function Approvals() {
  return useInterrupts().map(({ key, toolName, approve }) => (
    <button key={key} onClick={() => void approve()}>
      Run {toolName}
    </button>
  ))
}

export function Support() {
  const { client, status } = useChat(options)
  return (
    <ChatProvider client={client}>
      <p>{status}</p>
      <Approvals />
    </ChatProvider>
  )
}
