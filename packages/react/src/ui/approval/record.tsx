import type { Answer, Interrupt } from '@holdpoint/client'
import { editedArgsOf, shownArguments, shownPayload, withDigits } from '@holdpoint/client/internal'
import type { ReactElement } from 'react'
import { useLabels } from '../config.tsx'
import { Disclosure } from '../disclosure.tsx'
import { Icon } from '../icon.tsx'
import { CallResult } from '../message/tool-call.tsx'
import { Time } from '../time.tsx'
import { Section, ValueBox } from '../value.tsx'
import { Visible } from '../visible.tsx'
import { changesInBrief } from './changes.tsx'
import { useCard } from './context.ts'
import { deciderOf, decisionIcons, decisionOf, detailOf, subjectOf } from './decision.ts'
import { ApprovalDetails } from './parts.tsx'
import { Votes } from './people.tsx'

/** What an answer would have set going: the arguments that it approved, or else its own value. */
const contentOf = (interrupt: Interrupt): unknown =>
  (['approved', 'edited'].includes(decisionOf(interrupt)) ? shownArguments(interrupt) : undefined) ??
  shownPayload(interrupt) ??
  null

/** A settled card: one line that says what was decided, by whom and when, and opens to the rest. */
export function DecisionRecord(): ReactElement {
  const { interrupt, call, titleId, refusal } = useCard('DecisionRecord')
  const labels = useLabels()
  const decision = decisionOf(interrupt)
  const { by, at } = { ...interrupt.dismissed, ...interrupt.answer }
  const decider = deciderOf(interrupt, labels)
  const { kind, input, expired, overruled, unconfirmed = [] } = interrupt
  const choiceOf = (answer: Answer) => labels.choice[decisionOf({ kind, answer })]
  // The agent's question names what it proposed, which after an edit is not what ran.
  const changes =
    editedArgsOf(interrupt) !== undefined &&
    changesInBrief(withDigits(input, interrupt), shownArguments(interrupt), labels.notSet)
  const detail = changes || detailOf(interrupt)
  const Subject = interrupt.toolName === undefined ? 'span' : 'code'
  const summary = (
    <>
      <span className="hp-badge">
        <Icon name={expired ? 'clock' : decisionIcons[decision]} />
      </span>
      <span className="hp-record-line">
        <span id={titleId}>
          <strong>{expired ? labels.expired : labels.decision[decision]}</strong>{' '}
          <Subject>
            <Visible text={subjectOf(interrupt)} />
          </Subject>
          {call?.state === 'output-error' && (
            <span className="hp-error"> {labels.toolState[call.state]}</span>
          )}
        </span>{' '}
        <span className="hp-record-meta">
          {decider && <Visible text={decider} />}
          {decider && at && ' · '}
          {at && <Time iso={at} />}
        </span>
        {detail && (
          <span className="hp-record-detail">
            {' '}
            <Visible text={detail} />
          </span>
        )}
        {overruled && (
          <span className="hp-record-note">
            {' '}
            {expired
              ? labels.tooLate(choiceOf(overruled))
              : labels.overruled(choiceOf(overruled), by && labels.person(by))}
          </span>
        )}
        {refusal && <span className="hp-record-note"> {labels.errorTitle[refusal.code]}</span>}
        {unconfirmed.length > 0 && (
          <span className="hp-record-note"> {labels.unconfirmed(unconfirmed.map(choiceOf))}</span>
        )}
      </span>
    </>
  )
  return (
    <Disclosure summary={summary}>
      <ApprovalDetails />
      <Votes />
      {unconfirmed.map((answer, index) => (
        <Section key={index} title={labels.unconfirmedAnswer(choiceOf(answer))}>
          <ValueBox value={contentOf({ ...interrupt, answer })} />
        </Section>
      ))}
      {call && <CallResult call={call} />}
    </Disclosure>
  )
}
