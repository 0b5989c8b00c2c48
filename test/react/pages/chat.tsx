import '@holdpoint/react/styles.css'
import './page.css'
import { indexedDbStorage } from '@holdpoint/client/storage'
import { ChatProvider } from '@holdpoint/react'
import { Chat } from '@holdpoint/react/ui'
import { StrictMode } from 'react'
import { createRoot } from 'react-dom/client'
import { chatStates, echo, forkedEarly, upload } from '../chat-states.tsx'
import { clientOf } from '../states.ts'

const storage = indexedDbStorage({ namespace: 'ada' })
const alone = {
  ...chatStates,
  stored: async () => ({ client: clientOf(echo, { storage, upload, threadId: 'a' }).client }),
  forked: async (turns) => ({ client: await forkedEarly(Number(turns)) }),
  stalled: async () => ({
    client: clientOf((turn) => {
      turn.say('Thinking')
      return new Promise((finish) => Object.assign(window, { finish }))
    }).client,
  }),
}

const [wanted, argument] = location.search.slice(1).split('=')
const names = wanted ? [wanted] : Object.keys(chatStates)
const shown = await Promise.all(names.map((name) => alone[name](argument)))

Object.assign(window, { storage, client: shown[0].client })
createRoot(document.getElementById('root')).render(
  <StrictMode>
    {shown.map(({ client, labels, ...props }, index) => (
      <div key={index} {...(wanted ? { className: 'full' } : { 'data-state-name': names[index] })}>
        <ChatProvider client={client}>
          <Chat {...props} labels={{ conversation: names[index], ...labels }} />
        </ChatProvider>
      </div>
    ))}
  </StrictMode>,
)
