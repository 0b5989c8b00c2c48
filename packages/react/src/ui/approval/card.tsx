import type { Interrupt, Result, ToolCallPart } from '@holdpoint/client'
import { useId, useRef, useState, type HTMLAttributes, type ReactElement } from 'react'
import { useBrowserLayoutEffect } from '../../layout-effect.ts'
import { useHandle } from '../../use-interrupts.ts'
import { classNames } from '../button.tsx'
import { useConfig } from '../config.tsx'
import { focusAfterAnswer, focusedIn, isFocusLost, useFocusRescue } from '../focus.ts'
import { ApprovalActions } from './actions.tsx'
import { CardContext, type Card, type Mode } from './context.ts'
import { decisionOf, isSettled, subjectOf } from './decision.ts'
import { inHand, underway } from './marks.ts'
import { ApprovalDetails, ApprovalHeader } from './parts.tsx'
import { DecisionRecord } from './record.tsx'

export interface ApprovalCardProps extends HTMLAttributes<HTMLElement> {
  /** An open interrupt, or a settled one, which is shown as a record. */
  interrupt: Interrupt
  /** The call that it concerns, so that the record can show the result. */
  call?: ToolCallPart
}

/** One interrupt, from the question to the record. `children` replace the layout of the open card. */
export function ApprovalCard(props: ApprovalCardProps): ReactElement {
  // Nothing typed for one occurrence may be left standing for another.
  return <Occurrence key={props.interrupt.key} {...props} />
}

/** A card as the lists show it, which `components.Interrupt` may replace. */
export function ListedCard(props: Pick<ApprovalCardProps, 'interrupt' | 'call'>): ReactElement {
  const { Interrupt: Custom } = useConfig().components
  const standard = <ApprovalCard {...props} />
  return Custom ? <Custom interrupt={props.interrupt}>{standard}</Custom> : standard
}

const CHOOSING: Mode = { name: 'choose' }

function useCardState(interrupt: Interrupt) {
  const { key, status } = interrupt
  const root = useRef<HTMLDivElement>(null)
  // A mode and a refusal belong to the status that they arose in.
  const [view, setView] = useState<{ status: string; mode: Mode; refusal?: string }>({
    status,
    mode: CHOOSING,
  })
  if (view.status !== status) setView({ status, mode: CHOOSING })
  const [lastAnswer, setLastAnswer] = useState(interrupt.answer)
  if (interrupt.answer && interrupt.answer !== lastAnswer) setLastAnswer(interrupt.answer)
  const answering = useRef(false)

  const isInHand = view.mode.name !== 'choose'
  useBrowserLayoutEffect(() => (isInHand ? inHand.mark(key) : undefined), [key, isInHand])
  useFocusRescue(root)
  useBrowserLayoutEffect(() => {
    const card = root.current
    if (answering.current && card && status !== 'pending') {
      if (focusedIn(card) || isFocusLost()) focusAfterAnswer(card)
    }
    answering.current = false
  }, [status])

  async function follow(command: Promise<Result>): Promise<Result> {
    answering.current = true
    setView((old) => ({ ...old, refusal: undefined }))
    root.current?.focus({ preventScroll: true })
    const result = await command.finally(underway.mark(key))
    if (!result.ok) {
      answering.current = false
      setView((old) => (old.status === status ? { ...old, refusal: result.error.message } : old))
    }
    return result
  }

  function setMode(mode: Mode): void {
    root.current?.focus({ preventScroll: true })
    setView({ status, mode })
  }

  return { root, lastAnswer, mode: view.mode, refusal: view.refusal, follow, setMode }
}

function Occurrence({ interrupt, call, className, children, ...props }: ApprovalCardProps): ReactElement {
  const handle = useHandle(interrupt)
  const { root, ...state } = useCardState(interrupt)
  const titleId = useId()
  const card: Card = { ...state, interrupt, handle, call, titleId }
  const settled = isSettled(interrupt)
  return (
    <div
      role="group"
      {...(settled || children === undefined
        ? { 'aria-labelledby': titleId }
        : { 'aria-label': subjectOf(interrupt) })}
      tabIndex={-1}
      {...props}
      ref={root}
      className={classNames(settled ? 'hp-record' : 'hp-card', className)}
      data-status={interrupt.status}
      data-kind={interrupt.kind}
      data-decision={interrupt.answer || settled ? decisionOf(interrupt) : undefined}
      data-error={interrupt.error?.code}
    >
      <CardContext.Provider value={card}>
        {settled ? (
          <DecisionRecord />
        ) : (
          (children ?? (
            <>
              <ApprovalHeader />
              <ApprovalDetails />
              <ApprovalActions />
            </>
          ))
        )}
      </CardContext.Provider>
    </div>
  )
}
