import {
  ChatClient,
  type ChatOptions,
  type ChatSnapshot,
  type ClientOptions,
  type Interrupt,
  type Message,
} from '@holdpoint/client'
import { ChatProvider, useChat, useInbox, useInterrupts, type InboxOutcome } from '@holdpoint/react'
import { defaultLabels, type ToolViews, type ToolViewsOf, type UiOptions } from '@holdpoint/react/ui'
import type { InferUITools } from 'ai'
import { browserTools, typeOf, type agentTools, type Support } from './support.ts'

const chat = new ChatClient<Support>({
  state: { step: 0 },
  tools: browserTools,
  policy: (card) =>
    card.toolName === 'refund' && card.input?.amount === 0 ? { status: 'resolved' } : undefined,
})
const { state, messages, interrupts } = chat.forThread('other').getSnapshot()

// State
typeOf(state).is<{ step: number } | undefined>()
// @ts-expect-error -- no such field
void state?.stage
// @ts-expect-error -- a wrong starting state
void new ChatClient<Support>({ state: { step: 'one' } })
// @ts-expect-error -- a wrong state for one message
void chat.sendMessage('Hi', { state: { stage: 1 } })

// Calls and activities
for (const part of messages.flatMap(({ parts }) => parts)) {
  if (part.type === 'activity') {
    if (part.activityType === 'progress') typeOf(part.content.percent).is<number>()
    // @ts-expect-error -- no such activity
    if (part.activityType === 'progres') continue
  }
  if (part.type !== 'tool-call') continue
  // @ts-expect-error -- no such tool
  if (part.toolName === 'refnud') continue
  if (part.toolName === 'refund' && part.state === 'input-streaming')
    typeOf(part.input?.amount).is<number | undefined>()
  if (part.state === 'input-streaming') continue
  if (part.toolName === 'refund') typeOf(part.input.amount).is<number>()
  if (part.toolName === 'refund') typeOf(part.output).is<{ paid: number } | undefined>()
  if (part.toolName === 'weather') typeOf(part.input).is<{ city: string }>()
  if (part.toolName === 'weather') typeOf(part.output).is<{ degrees: number } | undefined>()
  if (part.toolName === 'confirm') typeOf(part.output).is<boolean | undefined>()
  if (part.toolName === 'pickSeat') typeOf(part.input).is<{ flight: string }>()
  if (part.toolName === 'pickSeat') typeOf(part.output).is<{ row: number } | undefined>()
  if (part.toolName === 'locate') typeOf(part.input).is<{ precise: boolean }>()
  if (part.toolName === 'locate') typeOf(part.output).is<{ latitude: number } | undefined>()
}

// Interrupts and edits
for (const card of interrupts) {
  void chat.interrupts.approve(card.key)
  if (card.toolName !== 'refund') continue
  typeOf(card.input).is<{ order: string; amount: number } | undefined>()
  void chat.interrupts.approve(card.key, { editedArgs: { amount: 5 } })
  // @ts-expect-error -- a wrong edit
  void chat.interrupts.approve(card.key, { editedArgs: { amount: '5' } })
}

// Browser tools
// @ts-expect-error -- no such tool
void new ChatClient<Support>({ tools: { locat: browserTools.locate } })
// @ts-expect-error -- a wrong output
void new ChatClient<Support>({ tools: { locate: { description: '', execute: () => 'north' } } })

const typedOptions: ChatOptions<Support> = { tools: browserTools }
typeOf(new ChatClient(typedOptions)).is<ChatClient<Support>>()
export const useTypedOptions = () => typeOf(useChat(typedOptions).state).is<{ step: number } | undefined>()
const withQuestion: ClientOptions = { tools: browserTools }
typeOf(new ChatClient(withQuestion)).is<ChatClient>()

// The AI SDK's own summary of its tools serves too.
const [asked] = new ChatClient<{ tools: InferUITools<typeof agentTools> }>().getSnapshot().interrupts
if (asked?.toolName === 'weather') typeOf(asked.input).is<{ city: string } | undefined>()

// What is typed goes wherever the untyped does.
export const plain: [ChatClient, ChatSnapshot, Message[], Interrupt[]] = [
  chat,
  chat.getSnapshot(),
  messages,
  interrupts,
]
export const provider = <ChatProvider client={chat} />

// With no types given, options do not narrow anything.
const untyped = new ChatClient({ state: { step: 0 }, tools: browserTools })
typeOf(untyped.getSnapshot().state).is<unknown>()
typeOf(untyped.getSnapshot().interrupts).is<Interrupt[]>()
void untyped.interrupts.approve('key', { editedArgs: 'anything' })

export function useHooksWithNoRegister(): void {
  typeOf(useChat().state).is<unknown>()
  typeOf(useChat({ state: { step: 0 } }).state).is<unknown>()
  typeOf(useChat(chat).state).is<{ step: number } | undefined>()
  const [card] = useInterrupts(chat)
  if (card?.toolName === 'weather') typeOf(card.input).is<{ city: string } | undefined>()
}

export const views: ToolViews<Support['tools'] & { bare: { input: string } }> = {
  weather: ({ input, output, toolCallId }) => `${toolCallId} ${input.city} ${output?.degrees}`,
  bare: ({ input }) => input.input,
  // @ts-expect-error -- no such argument
  refund: ({ input }) => input.total,
}

export const viewsOfTools: ToolViews<typeof agentTools & typeof browserTools> = {
  confirm: ({ output }) => void typeOf(output).is<boolean | undefined>(),
  locate: ({ output }) => void typeOf(output).is<{ latitude: number } | undefined>(),
  pickSeat: ({ input }) => void typeOf(input).is<{ flight: string }>(),
}

export const viewsOfAgent: ToolViewsOf<Support> = {
  refund({ input, output }) {
    typeOf(input).is<{ order: string; amount: number }>()
    typeOf(output).is<{ paid: number } | undefined>()
    return null
  },
  // @ts-expect-error -- no such tool
  refnud: () => null,
}

// What a stand-in may leave out, the real thing always has.
export function useNewerMembers(): void {
  void chat.interrupts.forget('refund')
  void chat.retry('message-1')
  void useChat(chat).loadOlder({ all: true })
  typeOf(useInbox().outcomes).is<InboxOutcome[]>()
}

const translation: typeof defaultLabels = { ...defaultLabels, copy: 'Kopieren' }
export const labels: UiOptions['labels'] = translation

export const components: UiOptions['components'] = {
  Interrupt: ({ interrupt, readOnly }) => (
    <button disabled={readOnly} onClick={() => void interrupt.approve()} />
  ),
}
