import { ChatClient, defineTool, httpTransport } from '@holdpoint/client'
import { z } from 'zod'

export const chat = new ChatClient({
  transport: httpTransport({ url: '/api/agent' }),
  tools: {
    copyToClipboard: defineTool({
      description: "Copies text to the user's clipboard",
      inputSchema: z.object({ text: z.string() }),
      needsApproval: true,
      execute: ({ text }) => navigator.clipboard.writeText(text),
    }),
  },
})
