import type { SendOptions } from '@holdpoint/client'
import { useState } from 'react'
import { useSource } from '../source.ts'

interface Draft {
  text: string
  files: File[]
  /** It was sent, and came back because a card is open. */
  heldBack?: boolean
}

interface DraftHandle {
  draft: Draft
  setDraft: (change: (old: Draft) => Draft) => void
  isEmpty: boolean
  send: (options?: SendOptions) => Promise<void>
}

const EMPTY: Draft = { text: '', files: [] }

/** What is typed in this thread's message box. It waits there while the person visits another thread. */
export function useDraft(): DraftHandle {
  const { client } = useSource('<Composer>')
  const { threads, threadId } = client
  const [kept, keep] = useState<{ threads: unknown; threadId: string; draft: Draft }[]>([])
  // Two users can each have a thread of one id, and are told apart by their lists of threads.
  const isHere = (entry: (typeof kept)[number]) => entry.threads === threads && entry.threadId === threadId
  const draft = kept.find(isHere)?.draft ?? EMPTY
  const isEmpty = draft.text.trim() === '' && draft.files.length === 0

  function setDraft(change: (old: Draft) => Draft): void {
    keep((all) => [
      ...all.filter((entry) => !isHere(entry)),
      { threads, threadId, draft: change(all.find(isHere)?.draft ?? EMPTY) },
    ])
  }

  async function send(options?: SendOptions): Promise<void> {
    if (isEmpty) return
    const own = () => {
      const { messages, queue } = client.getSnapshot()
      return [messages.findLast(({ role }) => role === 'user')?.id, queue.at(-1)?.id]
    }
    const before = own()
    setDraft(() => EMPTY)
    const result = await client.sendMessage({ text: draft.text, files: draft.files }, options)
    if (result.ok || own().some((id) => id !== undefined && !before.includes(id))) return
    // The client never took it, so it goes back in the box, ahead of anything typed since.
    setDraft(({ text, files }) => ({
      text: [draft.text, text].filter(Boolean).join('\n'),
      files: [...draft.files, ...files],
      heldBack: result.error.code === 'interrupts-open',
    }))
  }

  return { draft, setDraft, isEmpty, send }
}
