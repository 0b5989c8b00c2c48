import { ChatClient, httpTransport } from '@holdpoint/client'
import { copilotKit, langGraph } from '@holdpoint/client/dialects'

declare const threadId: string

const chat = new ChatClient({
  threadId,
  transport: httpTransport({ url: '/api/copilotkit/agent/default/run' }),
  dialects: [copilotKit(), langGraph()], // the runtime, then the agent behind it, if that needs one
})
await chat.connect()
