import { ChatProvider } from '@holdpoint/react'
import { Chat, RunTimeline } from '@holdpoint/react/ui'
import { StrictMode } from 'react'

export const App = ({ client }) => (
  <StrictMode>
    <ChatProvider client={client}>
      <div className="full">
        <Chat />
      </div>
      <RunTimeline />
    </ChatProvider>
  </StrictMode>
)
