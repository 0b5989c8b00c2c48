import { eventOf } from '@holdpoint/client/internal'
import { accessTo } from '../approvals/viewer.ts'
import { type Caller, ownerOnly } from '../caller.ts'
import type { Services } from '../services.ts'

/** A client that lists this in `Accept` is told what its user may do. Other clients get the log and nothing else. */
const accessType = 'application/vnd.holdpoint.access'

/** Gives the frames for one stream that are news: an `access` fact, with no id, for each open card. */
export function viewerFrames(
  services: Services,
  caller: Caller,
  threadId: string,
  { headers }: Request,
): (() => Promise<string>) | undefined {
  const { tables, windows, authorize, approvalRule } = services
  const everyViewerIsAlike = authorize === ownerOnly && !approvalRule
  if (everyViewerIsAlike || !headers.get('accept')?.includes(accessType)) return undefined
  let sent = new Set<string>()
  return async () => {
    const thread = await tables.thread(threadId)
    if (!thread?.waiting) return ''
    const { interrupts } = await windows.current(thread)
    const frames = new Set<string>()
    for (const card of interrupts) {
      const fact = { kind: 'access', key: card.key, card: await accessTo(caller, thread, card) } as const
      frames.add(`data: ${JSON.stringify(eventOf(fact))}\n\n`)
    }
    const news = [...frames].filter((frame) => !sent.has(frame))
    sent = frames
    return news.join('')
  }
}
