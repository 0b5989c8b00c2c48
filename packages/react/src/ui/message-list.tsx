import type { ChatSnapshot, Interrupt } from '@holdpoint/client'
import {
  useEffect,
  useMemo,
  useRef,
  useState,
  type HTMLAttributes,
  type ReactElement,
  type ReactNode,
} from 'react'
import type { VirtualizerHandle } from 'virtua'
import { useSource } from '../source.ts'
import { useChatSelector } from '../use-selector.ts'
import { Announcer } from './announcer.tsx'
import { ListedCard } from './approval/card.tsx'
import { isSettled } from './approval/decision.ts'
import { classNames, IconButton } from './button.tsx'
import { useLabels } from './config.tsx'
import type { SuggestionSource } from './controls/suggestions.tsx'
import { Disclosure } from './disclosure.tsx'
import { MessageRow } from './message/message.tsx'
import { onDemand } from './on-demand.ts'
import { place } from './placement.ts'
import { Countdown } from './time.tsx'
import { useControls } from './use-controls.ts'
import { useFollowEnd } from './use-follow-end.ts'
import { useOlderCount } from './use-older-count.ts'

export interface MessageListProps extends HTMLAttributes<HTMLDivElement> {
  /** Shown while the thread has nothing in it. */
  empty?: ReactNode
  /** Messages that one press sends. A list is for an empty thread; a function is also asked after each reply. */
  suggestions?: SuggestionSource
}

// The newest messages are ordinary markup, and only those before them are virtual. So a server renders
// the end of a thread with no inline style, a streaming reply is never measured, and a short thread
// can be searched by the browser.
const TAIL = 20
/** While the reader is higher up, the tail may grow this long before rows are moved out from under them. */
const LONGEST_TAIL = 100
const NONE: Interrupt[] = []

const useVirtualizer = onDemand(() => import('./virtualizer.ts'))

const selectIds = ({ messages }: ChatSnapshot): string[] => messages.map(({ id }) => id)

/** How many messages are virtual. It moves in steps, as a row that crosses over is mounted anew. */
function useVirtualCount(count: number, mayMove: boolean): number {
  const ideal = Math.max(0, count - TAIL - (count % TAIL))
  const [kept, keep] = useState(ideal)
  const moves = kept !== ideal && (mayMove || kept > ideal || count - kept > LONGEST_TAIL)
  if (moves) keep(ideal)
  return moves ? ideal : kept
}

/** The transcript, with each card and record in its place. */
export function MessageList(props: MessageListProps): ReactElement {
  const { client } = useSource('<MessageList>')
  return <Transcript key={client.threadId} {...props} />
}

function Transcript({ empty, suggestions, className, ...props }: MessageListProps): ReactElement {
  const labels = useLabels()
  const scroller = useRef<HTMLDivElement>(null)
  const { following, jumpToEnd, leaveEnd } = useFollowEnd(scroller)
  const ids = useChatSelector(selectIds)
  const open = useChatSelector(({ interrupts }) => interrupts, Object.is)
  const decisions = useChatSelector((snapshot) => snapshot.decisions, Object.is)
  const loading = useChatSelector(({ connection }) => connection.state === 'connecting')
  const { beside, loose } = useMemo(() => place(ids, [...decisions, ...open]), [ids, decisions, open])
  const older = useOlderCount(ids)
  const { module: virtual, failed } = useVirtualizer(ids.length > TAIL || older.isPaged)
  // Older pages are always virtual, so that loading one mounts no row anew.
  const wantedCount = older.count + useVirtualCount(ids.length - older.count, following && open.length === 0)
  const virtualCount = failed ? 0 : wantedCount
  const earlier = useMemo(() => ids.slice(0, virtualCount), [ids, virtualCount])
  // A card stays mounted however far up it is, and so keeps what was typed into it.
  const withCards = useMemo(
    () =>
      [...new Set(open.map(({ messageId = '' }) => earlier.indexOf(messageId)))].filter(
        (index) => index >= 0,
      ),
    [earlier, open],
  )
  const virtualList = useRef<VirtualizerHandle>(null)
  function revealVirtual(index: number): boolean {
    if (index < virtualCount) virtualList.current?.scrollToIndex(index, { align: 'center' })
    return index < virtualCount
  }
  const { module: controls } = useControls()
  const row = (id: string) => <MessageRow key={id} id={id} asked={beside.get(id) ?? NONE} />

  return (
    <div {...props} className={classNames('hp-list', className)}>
      <div
        ref={scroller}
        className="hp-scroller"
        role="region"
        aria-label={labels.conversation}
        tabIndex={0}
        data-focus-scope=""
      >
        <div className="hp-transcript">
          {controls && older.isPaged && (virtual || failed) && <controls.OlderMessages scroller={scroller} />}
          {virtual && (earlier.length > 0 || older.isPaged) ? (
            <virtual.Virtualizer
              ref={virtualList}
              data={earlier}
              scrollRef={scroller}
              keepMounted={withCards}
              shift={older.grew}
            >
              {row}
            </virtual.Virtualizer>
          ) : (
            withCards.map((index) => row(earlier[index] ?? ''))
          )}
          {ids.slice(virtualCount).map(row)}
          {ids.length + loose.length === 0 && !loading && empty}
          <Loose interrupts={loose} foldRecords={ids.length > 0} />
          {controls && suggestions && <controls.Suggestions source={suggestions} />}
          <Activity onSend={jumpToEnd} />
        </div>
      </div>
      {!following && (
        <IconButton
          data-jump=""
          icon="down"
          label={labels.jumpToEnd}
          onClick={() => {
            scroller.current?.focus({ preventScroll: true })
            jumpToEnd()
          }}
        />
      )}
      {controls && (
        <controls.PlaceKeeper
          scroller={scroller}
          ids={ids}
          leaveEnd={leaveEnd}
          revealVirtual={revealVirtual}
        />
      )}
      <Announcer />
    </div>
  )
}

/** After a transcript, a record from elsewhere, such as another branch, would pass for the latest news. */
function Loose({ interrupts, foldRecords }: { interrupts: Interrupt[]; foldRecords: boolean }): ReactNode {
  const labels = useLabels()
  if (interrupts.length === 0) return null
  const records = interrupts.filter(isSettled)
  const folded = foldRecords && records.length > 0
  const card = (interrupt: Interrupt) => <ListedCard key={interrupt.key} interrupt={interrupt} />
  return (
    <div className="hp-row">
      {folded && (
        <Disclosure summary={labels.earlierDecisions(records.length)}>{records.map(card)}</Disclosure>
      )}
      {interrupts.filter((interrupt) => !folded || !isSettled(interrupt)).map(card)}
    </div>
  )
}

/** The line under the last message: the agent is working, or asleep. */
function Activity({ onSend }: { onSend: () => void }): ReactNode {
  const labels = useLabels()
  const { wakesAt, working, justSent } = useChatSelector(({ status, wakesAt, interrupts, messages }) => ({
    wakesAt,
    // A card that is sending says so itself.
    working: (status === 'submitted' || status === 'streaming') && interrupts.length === 0,
    justSent: status === 'submitted' && messages.at(-1)?.role === 'user',
  }))
  useEffect(() => {
    if (working && justSent) onSend()
  }, [working, justSent, onSend])
  if (wakesAt === undefined && !working) return null
  return (
    <p className="hp-row hp-working">
      {wakesAt === undefined ? (
        <>
          <span className="hp-spinner" />
          {labels.working}
        </>
      ) : (
        <Countdown key={wakesAt} until={wakesAt} label={labels.sleepsFor} />
      )}
    </p>
  )
}
