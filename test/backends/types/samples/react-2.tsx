import { httpTransport } from '@holdpoint/client'
import { useChat } from '@holdpoint/react'

export function Approvals({ threadId }: { threadId: string }) {
  const { interrupts } = useChat({ threadId, transport: httpTransport({ url: '/api/agent' }) })
  return interrupts.map(({ key, toolName, status, approve }) => (
    <button key={key} disabled={status !== 'pending'} onClick={() => approve()}>
      Approve {toolName}
    </button>
  ))
}
