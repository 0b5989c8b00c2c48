// One signed-in person's page. The address gives the server's path and the thread.
import '@holdpoint/react/styles.css'
import './page.css'
import { serverTransport } from '@holdpoint/client'
import { ChatProvider, useChat } from '@holdpoint/react'
import { ApprovalInbox, Chat, ThreadList, UiProvider } from '@holdpoint/react/ui'
import { createRoot } from 'react-dom/client'

const query = new URLSearchParams(location.search)
const names = { ann: 'Requester', max: 'Finance manager', mia: 'Treasury manager' }
const options = {
  threadId: query.get('thread'),
  transport: serverTransport({ baseUrl: '/api' }),
  tools: {
    pickAccount: {
      description: 'Asks which account to pay from',
      outputSchema: {
        type: 'object',
        properties: { account: { type: 'string', title: 'Account' } },
        required: ['account'],
      },
    },
  },
}

function Page() {
  const { client } = useChat(options)
  return (
    <ChatProvider client={client}>
      <UiProvider labels={{ person: (id) => names[id] }}>
        {query.has('inbox') ? (
          <ApprovalInbox refreshMs={100} />
        ) : (
          <Chat>{query.has('list') && <ThreadList onSelect={() => {}} />}</Chat>
        )}
      </UiProvider>
    </ChatProvider>
  )
}

createRoot(document.getElementById('root')).render(<Page />)
