import type { ChatSnapshot, Interrupt } from '@holdpoint/client'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { useSource } from '../source.ts'
import { detailOf, subjectOf } from './approval/decision.ts'
import { useLabels } from './config.tsx'
import { useRenderer } from './markdown/markdown.tsx'

function lastReplyOf({ messages }: ChatSnapshot, spoken = (text: string) => text): string {
  const last = messages.at(-1)
  if (last?.role !== 'assistant') return ''
  return last.parts.map((part) => (part.type === 'text' ? spoken(part.text) : '')).join(' ')
}

/** Tells a screen reader of each new card, once, and reads each reply when it is whole. */
export function Announcer(): ReactElement {
  const source = useSource('<MessageList>')
  const labels = useLabels()
  // This also starts the renderer's download, so that it is there before the first reply.
  const spoken = useRenderer().module?.spoken
  const announced = useRef(new Set<string>())
  const [notice, setNotice] = useState({ count: 0, text: '' })

  useEffect(() => {
    if (source.readOnly) return undefined
    let previous = source.getSnapshot()
    const say = (text: string) => setNotice(({ count }) => ({ count: count + 1, text }))
    const titleOf = (one: Interrupt) =>
      [labels.kind[one.kind], subjectOf(one), detailOf(one)].filter(Boolean).join(': ')
    function check(): void {
      const snapshot = source.getSnapshot()
      const fresh = snapshot.interrupts.filter(
        (one) => one.status === 'pending' && !announced.current.has(one.key),
      )
      const { status } = previous
      const finished = status !== 'ready' && status !== 'error' && snapshot.status === 'ready'
      // After somebody else's answer the whole run can come at once, and it may have no reply.
      const isNew = finished && (status !== 'waiting' || lastReplyOf(snapshot) !== lastReplyOf(previous))
      const reply = isNew ? lastReplyOf(snapshot, spoken).trim() : ''
      previous = snapshot
      for (const { key } of fresh) announced.current.add(key)
      if (fresh.length > 0) say(labels.announceCards(fresh.map(titleOf)))
      else if (finished) say(reply && labels.announceReply(reply))
    }
    check()
    return source.subscribe(check)
  }, [source, labels, spoken])

  return (
    <div className="hp-offscreen" aria-live="polite">
      {/* A new node each time, so that the same words about another card are spoken too. */}
      {notice.text && <p key={notice.count}>{notice.text}</p>}
    </div>
  )
}
