import '@holdpoint/react/styles.css'
import './page.css'
import { ChatClient, serverTransport } from '@holdpoint/client'
import { ChatProvider } from '@holdpoint/react'
import { Chat } from '@holdpoint/react/ui'
import { createRoot } from 'react-dom/client'

const pageSize = Number(new URLSearchParams(location.search).get('pageSize'))
const client = new ChatClient(
  pageSize
    ? { threadId: 't', transport: serverTransport({ baseUrl: '/api', pageSize }) }
    : {
        threadId: 'thread',
        initialMessages: Array.from({ length: 10_000 }, (_, index) => ({
          id: `m${index}`,
          role: index % 2 ? 'assistant' : 'user',
          content: `Message ${index}. ${'More words. '.repeat(index % 23)}`,
        })),
      },
)
const rendered = new Set()

function Message({ message, children }) {
  rendered.add(message.id)
  return children
}

Object.assign(window, { client, rendered })
createRoot(document.getElementById('root')).render(
  <ChatProvider client={client}>
    <div className="full">
      <Chat components={{ Message }} />
    </div>
  </ChatProvider>,
)
