import type { Interrupt } from '@holdpoint/client'
import { decisionOf, isSettled, type InboxOutcome } from '@holdpoint/client/internal'
import { useEffect, useRef, useState, type ReactElement } from 'react'
import { useBrowserLayoutEffect } from '../../layout-effect.ts'
import { SourceContext } from '../../source.ts'
import { ListedCard } from '../approval/card.tsx'
import { PlaceContext } from '../approval/context.ts'
import { Button } from '../button.tsx'
import { useAllLabels } from '../all-labels.ts'
import { errorText } from '../error-text.ts'
import { focusedIn, useFocusRescue } from '../focus.ts'
import { Icon } from '../icon.tsx'
import { Visible } from '../visible.tsx'
import type { Row } from './use-rows.ts'

/** How long an outcome that needs no OK stays in view. */
const ACCEPTED_MS = 3000

/** Only an accepted answer may leave by itself, and not if an earlier one may have been carried out. */
const needsOk = ({ fate, interrupt }: InboxOutcome): boolean =>
  fate !== 'accepted' || Boolean(interrupt.unconfirmed?.length)

export function holdHeight(row: HTMLElement): void {
  row.style.minHeight = `${row.getBoundingClientRect().height}px`
}

/** A request that is closed must not look as if it waits, even if its thread has no record of it. */
const interruptOf = ({ fate, interrupt }: InboxOutcome): Interrupt =>
  fate === 'closed' && !isSettled(interrupt)
    ? { ...interrupt, status: 'superseded', answer: undefined }
    : interrupt

interface Props {
  row: Row
  /** The pointer is over the list. */
  isPointedAt: boolean
}

/** One request, from its card to word of what became of the answer. */
export function InboxRow({ row: { entry, outcome }, isPointedAt }: Props): ReactElement {
  const labels = useAllLabels()
  const root = useRef<HTMLDivElement>(null)
  const [top, setTop] = useState(0)
  useFocusRescue(root)
  // After each render, as any row above may have changed. A row never shrinks under the pointer.
  useBrowserLayoutEffect(() => {
    const row = root.current!
    if (isPointedAt) holdHeight(row)
    else row.style.minHeight = ''
    setTop(row.offsetTop)
  })

  const accepted = outcome && !needsOk(outcome) && !isPointedAt ? outcome.acknowledge : undefined
  useEffect(() => {
    if (!accepted) return undefined
    const timer = setInterval(() => {
      const isBeingRead = root.current?.querySelector('details[open]') && focusedIn(root.current)
      if (!document.hidden && !isBeingRead) accepted()
    }, ACCEPTED_MS)
    return () => clearInterval(timer)
  }, [accepted])

  // A card with no arguments, such as a breakpoint's, says what is at stake only through the agent's last words.
  const lastMessage = (outcome ?? entry)?.lastMessage
  const interrupt = outcome ? interruptOf(outcome) : entry?.interrupt
  // The note says that an answer did not count, so the card starts anew and does not say it too.
  const didNotCount = outcome?.fate === 'overruled' || outcome?.fate === 'closed'
  const card = interrupt && (
    <ListedCard key={String(didNotCount)} interrupt={interrupt} call={outcome?.call} />
  )
  return (
    <div ref={root} className="hp-inbox-row" data-fate={outcome?.fate}>
      {lastMessage && (
        <p className="hp-question">
          <Visible text={lastMessage} />
        </p>
      )}
      {outcome && needsOk(outcome) && <FateNote outcome={outcome} />}
      {outcome && !isSettled(interrupt!) ? (
        // With no provider the card has no commands, which would act on the thread on screen.
        <SourceContext.Provider value={undefined}>{card}</SourceContext.Provider>
      ) : (
        <PlaceContext.Provider value={top}>{card}</PlaceContext.Provider>
      )}
      {!card && <p className="hp-empty">{labels.noLongerWaiting}</p>}
    </div>
  )
}

function FateNote({ outcome }: { outcome: InboxOutcome }): ReactElement {
  const labels = useAllLabels()
  const { fate, interrupt, answer, call, error } = outcome
  const choice = answer ? labels.choice[decisionOf({ kind: interrupt.kind, answer })] : labels.dismiss
  const by = interrupt.answer?.by
  const cause = call?.errorText ?? (error && errorText(labels, error))
  return (
    <div
      role={fate === 'kept' ? 'status' : 'alert'}
      className="hp-callout"
      data-tone={fate === 'failed' ? 'danger' : undefined}
    >
      <Icon name={fate === 'kept' ? 'clock' : 'alert'} />
      <div>
        <p>{fate === 'overruled' ? labels.overruled(choice, by && labels.person(by)) : labels.fate[fate]}</p>
        {fate === 'failed' && cause && (
          <p>
            <Visible text={cause} />
          </p>
        )}
      </div>
      <Button onClick={outcome.acknowledge}>{labels.acknowledge}</Button>
    </div>
  )
}
