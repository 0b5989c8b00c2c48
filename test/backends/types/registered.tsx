import { ChatClient } from '@holdpoint/client'
import {
  ChatProvider,
  useChat,
  useChatSelector,
  useInterruptForm,
  useInterrupts,
  useMessage,
} from '@holdpoint/react'
import { ApprovalCard, Chat } from '@holdpoint/react/ui'
import { typeOf, type Support } from './support.ts'

declare module '@holdpoint/react' {
  interface Register extends Support {}
}

export function Hooks() {
  typeOf(useChat().state).is<{ step: number } | undefined>()
  typeOf(useChat({ threadId: 't' }).state).is<{ step: number } | undefined>()
  typeOf(useChatSelector(({ state }) => state?.step)).is<number | undefined>()
  // @ts-expect-error -- no such field
  useChatSelector(({ state }) => state?.stage)
  // @ts-expect-error -- a wrong starting state
  useChat({ state: { step: 'one' } })

  const part = useMessage('m')?.parts[0]
  if (part?.type === 'tool-call' && part.toolName === 'weather')
    typeOf(part.output?.degrees).is<number | undefined>()

  const card = useInterrupts()[0]!
  useInterruptForm(card)
  void card.approve()
  if (card.toolName === 'refund') {
    void card.approve({ editedArgs: { amount: 5 } })
    // @ts-expect-error -- a wrong edit
    void card.approve({ editedArgs: { total: 5 } })
  }
  // @ts-expect-error -- no such tool
  return card.toolName === 'refnud' ? null : <ApprovalCard interrupt={card} />
}

export const app = (
  <ChatProvider client={new ChatClient<Support>()}>
    <Chat
      tools={{ refund: ({ input, output }) => input.amount.toFixed(2) + output?.paid }}
      activities={{ progress: ({ content }) => content.percent.toFixed() }}
      components={{
        Interrupt: ({ interrupt, children }) =>
          interrupt.toolName === 'refund' ? interrupt.input?.order : children,
      }}
    />
    {/* @ts-expect-error -- no such tool */}
    <Chat tools={{ refnud: () => null }} />
    {/* @ts-expect-error -- no such argument */}
    <Chat tools={{ weather: ({ input }) => input.town }} />
    {/* @ts-expect-error -- no such activity */}
    <Chat activities={{ progres: () => null }} />
  </ChatProvider>
)
