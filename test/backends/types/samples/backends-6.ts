import { aiSdk } from '@holdpoint/client/dialects'
import { remoteAgent } from '@holdpoint/server'

const agent = remoteAgent({ url: 'http://127.0.0.1:3000/api/chat', dialects: [aiSdk()] })
