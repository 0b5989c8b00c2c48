// What a program of release 0.1 derives from our types, and the stand-ins that its tests put in place of our objects.
import {
  defineTool,
  ChatClient,
  type ChatOptions,
  type ChatSnapshot,
  type Interrupt,
  type InterruptManager,
  type Result,
  type ThreadDirectory,
  type Tool,
} from '@holdpoint/client'
import { aiSdk } from '@holdpoint/client/dialects'
import {
  useChat,
  type ChatHandle,
  type InboxEntry,
  type InterruptHandle,
  type PagedList,
  type Threads,
  type useInbox,
} from '@holdpoint/react'
import { Chat, type Labels, type ToolViews } from '@holdpoint/react/ui'
import type { createThreadServer, ThreadServer } from '@holdpoint/server'
import { Component, memo, type FC, type ReactNode } from 'react'
import { typeOf } from './support.ts'

declare const client: ChatClient
declare const snapshot: ChatSnapshot
declare const interrupt: Interrupt
declare const command: () => Promise<Result>

// Stand-ins
const answers = {
  approve: command,
  reject: command,
  respond: command,
  cancel: command,
  undo: command,
  dismiss: command,
  submit: command,
}
const handle: InterruptHandle = { ...interrupt, ...answers, batch: [] }
export const manager: InterruptManager = {
  ...answers,
  approve: (key: string, options?: { editedArgs?: unknown }) => client.interrupts.approve(key, options),
  approveAll: command,
  rejectAll: command,
}

const chat = {
  ...snapshot,
  client,
  interrupts: [handle],
  sendMessage: command,
  stop: command,
  retry: command,
  regenerate: command,
  selectBranch: command,
  cancelQueued: command,
  clearError() {},
}
export const chats: [ChatHandle, ReturnType<typeof useChat>] = [chat, chat]

const list: PagedList<never> = {
  items: [],
  status: 'ready',
  hasMore: false,
  async loadMore() {},
  async refresh() {},
}
const entry: InboxEntry = { threadId: 'order-7', threadTitle: 'Order 7', interrupt: handle }
export const inbox: ReturnType<typeof useInbox> = { ...list, items: [entry] }
export const threads: Threads = { ...list, rename: command, remove: command }
export const directory: ThreadDirectory = {
  list: async () => ({ items: [] }),
  inbox: async () => ({ items: [entry] }),
  async rename() {},
  async delete() {},
}

const server = { fetch: async () => new Response(), async close() {} }
export const servers: [ThreadServer, ReturnType<typeof createThreadServer>] = [server, server]

// `Parameters` and `ReturnType` read only the last of a function's signatures.
export const retried: [Parameters<ChatClient['retry']>, Parameters<ChatHandle['retry']>] = [[], []]
export const definition: Parameters<typeof defineTool>[0] = { description: 'Pays', execute: () => 1 }
export const defined: Tool = defineTool(definition) satisfies ReturnType<typeof defineTool>
export const dialects = ['support', 'sales'].map(aiSdk)

// The tools of a client's options
declare const options: ChatOptions
export const made: ChatClient = new ChatClient(options)
export const useOwnChat = (): ChatHandle => useChat(options)
export const tools: Record<string, Tool> | undefined = options.tools
options.tools?.pay?.execute({}, { toolCallId: 'call-1', signal: new AbortController().signal })

// Cards that declare only the props of release 0.1
interface CardProps {
  interrupt: Interrupt
  children: ReactNode
}
class ClassCard extends Component<CardProps> {
  override render() {
    return this.props.children
  }
}
const FunctionCard: FC<CardProps> = ({ children }) => children
export const cards = [
  <Chat key="class" components={{ Interrupt: ClassCard }} />,
  <Chat key="function" components={{ Interrupt: FunctionCard }} />,
  <Chat key="memo" components={{ Interrupt: memo(FunctionCard) }} />,
]

// Arguments that look like a tool's definition
export const views: ToolViews<{
  convert: { input: string; output: string }
  addTool: { description: string; inputSchema: object }
  query: Record<string, number>
}> = {
  convert: ({ input }) => `${input.input} to ${input.output}`,
  addTool: ({ input }) => input.description,
  query: ({ input }) => void typeOf(input).is<Record<string, number>>(),
}

// Labels by name
export const label = (labels: Labels, name: keyof Labels): NonNullable<unknown> => labels[name]
export const status = (labels: Labels, name: keyof Labels['runStatus']): string => labels.runStatus[name]
