import { ChatClient } from '@holdpoint/client'
import { agentTransport, type AgUiAgent } from '@holdpoint/client/dialects'

declare const agent: AgUiAgent // an HttpAgent, LangGraphAgent, MastraAgent or your own

const chat = new ChatClient({ transport: agentTransport(agent) })
