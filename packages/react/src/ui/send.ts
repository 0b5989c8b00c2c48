import type { ChatClient, ChatError, MessageDraft, SendOptions } from '@holdpoint/client'

function newestOwnIds(client: ChatClient): (string | undefined)[] {
  const { messages, queue } = client.getSnapshot()
  return [messages.findLast(({ role }) => role === 'user')?.id, queue.at(-1)?.id]
}

/** Sends a message. It gives an error only if the thread never took it, so that the caller must keep the text. */
export async function sendOrRefuse(
  client: ChatClient,
  draft: MessageDraft,
  options?: SendOptions,
): Promise<ChatError | undefined> {
  const before = newestOwnIds(client)
  const result = await client.sendMessage(draft, options)
  if (result.ok) return undefined
  return newestOwnIds(client).some((id) => id !== undefined && !before.includes(id))
    ? undefined
    : result.error
}
