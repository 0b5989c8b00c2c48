import { ChatClient } from '@holdpoint/client'
import { approvalInterrupt, runEvents, textEvents, toolCallEvents } from '@holdpoint/client/testing'

const chat = new ChatClient()
await chat.replay(
  runEvents(
    { runId: 'run-1', interrupts: [approvalInterrupt('call-1')] },
    textEvents('message-1', 'May I?'),
    toolCallEvents('call-1', 'refund', { amount: 40 }),
  ),
)
