import { ChatClient } from '@holdpoint/client'
import { renderToString } from 'react-dom/server'
import { App } from './ssr-app.tsx'

export { version } from 'react'

export const render = (initialSnapshot) =>
  renderToString(<App client={new ChatClient({ initialSnapshot })} />)
