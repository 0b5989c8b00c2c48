import type { ReactElement } from 'react'
import { useLabels } from '../config.tsx'
import { Disclosure } from '../disclosure.tsx'
import { Icon } from '../icon.tsx'
import { CallResult } from '../message/tool-call.tsx'
import { Time } from '../time.tsx'
import { Visible } from '../visible.tsx'
import { useCard } from './context.ts'
import { decisionIcons, decisionOf, detailOf, subjectOf } from './decision.ts'
import { ApprovalDetails } from './parts.tsx'

/** A settled card: one line that says what was decided, by whom and when, and opens to the rest. */
export function DecisionRecord(): ReactElement {
  const { interrupt, call, titleId } = useCard('DecisionRecord')
  const labels = useLabels()
  const decision = decisionOf(interrupt)
  const { by, at } = interrupt.answer ?? {}
  const detail = detailOf(interrupt)
  const Subject = interrupt.toolName === undefined ? 'span' : 'code'
  const summary = (
    <>
      <span className="hp-badge">
        <Icon name={decisionIcons[decision]} />
      </span>
      <span className="hp-record-line">
        <span id={titleId}>
          <strong>{labels.decision[decision]}</strong>{' '}
          <Subject>
            <Visible text={subjectOf(interrupt)} />
          </Subject>
          {call?.state === 'output-error' && (
            <span className="hp-error"> {labels.toolState[call.state]}</span>
          )}
        </span>{' '}
        <span className="hp-record-meta">
          {by && <Visible text={labels.decidedBy(by)} />}
          {by && at && ' · '}
          {at && <Time iso={at} />}
        </span>
        {detail && (
          <span className="hp-record-detail">
            {' '}
            <Visible text={detail} />
          </span>
        )}
      </span>
    </>
  )
  return (
    <Disclosure summary={summary}>
      <ApprovalDetails />
      {call && <CallResult call={call} />}
    </Disclosure>
  )
}
