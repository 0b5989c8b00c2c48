import '@holdpoint/react/styles.css'
import './page.css'
import { ChatClient, httpTransport } from '@holdpoint/client'
import { version } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { App } from './ssr-app.tsx'

const root = document.getElementById('root')
const initialSnapshot = JSON.parse(root.dataset.snapshot)
const transport = httpTransport({ url: '/agent', history: () => '/history' })
const client = new ChatClient({ threadId: initialSnapshot.threadId, initialSnapshot, transport })

root.querySelector('.hp-card').fromServer = true
document.title = version
hydrateRoot(root, <App client={client} />)
