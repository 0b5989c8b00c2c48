import '@holdpoint/react/styles.css'
import './page.css'
import { ChatProvider } from '@holdpoint/react'
import { ApprovalInbox, Chat, RunTimeline, ThreadList } from '@holdpoint/react/ui'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { states } from '../states.ts'

const wanted = location.search.slice(1)
const names = Object.keys(states).filter((name) => !wanted || name === wanted)
const clients = await Promise.all(names.map((name) => states[name]()))

createRoot(document.getElementById('root')).render(
  <StrictMode>
    {names.map((name, index) => (
      <div key={name} data-state-name={name}>
        <ChatProvider client={clients[index]}>
          <Chat labels={{ conversation: name }} />
          {name === 'timeline' && <RunTimeline onSelect={() => {}} />}
          {name === 'lists' && <ThreadList onSelect={() => {}} />}
          {name === 'lists' && <ApprovalInbox />}
        </ChatProvider>
      </div>
    ))}
  </StrictMode>,
)
