import type { Interrupt, ToolCallPart } from '@holdpoint/client'
import { useId, useRef, type HTMLAttributes, type ReactElement } from 'react'
import { useHandle } from '../../use-interrupts.ts'
import { classNames } from '../button.tsx'
import { useConfig } from '../config.tsx'
import { ApprovalActions } from './actions.tsx'
import { CardContext, type Card } from './context.ts'
import { CustomCard } from './custom-card.tsx'
import { decisionOf, isSettled, subjectOf } from './decision.ts'
import { ApprovalDetails, ApprovalHeader } from './parts.tsx'
import { DecisionRecord } from './record.tsx'
import { useCardState } from './use-card-state.ts'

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
  return Custom ? (
    <CustomCard as={Custom} interrupt={props.interrupt}>
      {standard}
    </CustomCard>
  ) : (
    standard
  )
}

function Occurrence({
  interrupt: given,
  call,
  className,
  children,
  ...props
}: ApprovalCardProps): ReactElement {
  const handle = useHandle(given)
  // The buttons act on the client's card, so a copy that an app has kept since before a change must not be shown.
  const isOutdated = handle && (handle.answer !== given.answer || handle.edits !== given.edits)
  const interrupt = isOutdated && !isSettled(given) ? handle : given
  const root = useRef<HTMLDivElement>(null)
  const state = useCardState(interrupt, root)
  const titleId = useId()
  // A view that cannot answer shows no half-made answer either.
  const mode = handle ? state.mode : { name: 'choose' as const }
  const card: Card = { ...state, mode, interrupt, handle, call, titleId }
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
