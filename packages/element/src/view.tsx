// Written against React's types. The build puts preact/compat in React's place.
import type { ChatClient } from '@holdpoint/client'
import { ChatProvider } from '@holdpoint/react'
import { Chat, ChatLauncher, type ChatProps } from '@holdpoint/react/ui'
import { createRoot } from 'react-dom/client'
import { reactToolViews } from './dom-tool-views.tsx'
import type { ElementUiOptions } from './options.ts'
import { exposeParts } from './parts.ts'
import { styleSheet } from './styles.ts'

interface ChatState {
  client: ChatClient
  ui: ElementUiOptions | undefined
  launcher: boolean
  open: boolean
  heading: string | undefined
  onOpenChange: (open: boolean) => void
}

/** What a shadow root shows. */
export interface View {
  showChat(state: ChatState): void
  showProblem(text: string): void
  /** Unmounts the chat, which disconnects its client. */
  clear(): void
}

exposeParts()

export function createView(shadow: ShadowRoot): View {
  // A constructed sheet is no inline style, so a strict content security policy allows it.
  shadow.adoptedStyleSheets = [styleSheet()]
  const container = shadow.appendChild(document.createElement('div'))
  container.id = 'container'
  const root = createRoot(container)
  return {
    showChat({ client, ui, launcher, ...panel }) {
      const chat: ChatProps = {
        ...(ui as ChatProps),
        tools: reactToolViews(ui?.tools),
        empty: <slot name="empty" />,
        children: <slot />,
      }
      root.render(
        <ChatProvider client={client}>
          {launcher ? <ChatLauncher {...chat} {...panel} /> : <Chat {...chat} />}
        </ChatProvider>,
      )
    },
    showProblem(text) {
      root.render(
        <p role="alert" className="hp-callout" data-tone="danger">
          {text}
        </p>,
      )
    },
    clear: () => root.render(null),
  }
}
