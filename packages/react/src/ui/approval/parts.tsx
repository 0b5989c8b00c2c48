import {
  editedArgsOf,
  hasRoundedNumbers,
  isGroup,
  shownArguments,
  shownPayload,
  withDigits,
} from '@holdpoint/client/internal'
import { useContext, type ReactElement } from 'react'
import { SourceContext } from '../../source.ts'
import { useLabels } from '../config.tsx'
import { Disclosure } from '../disclosure.tsx'
import { Icon } from '../icon.tsx'
import { Countdown } from '../time.tsx'
import { OwnToolView } from '../tool-view.tsx'
import { Section, Value, ValueBox } from '../value.tsx'
import { Visible } from '../visible.tsx'
import { Changes } from './changes.tsx'
import { useCard } from './context.ts'
import { decisionOf, isSettled, reasonOf } from './decision.ts'

/** What kind of answer is wanted, for which tool, and how long is left. */
export function ApprovalHeader(): ReactElement {
  const { interrupt, titleId } = useCard('ApprovalHeader')
  const { kind, toolName, status, expiresAt } = interrupt
  const clockOffsetMs = useContext(SourceContext)?.getSnapshot().clockOffsetMs
  const labels = useLabels()
  return (
    <div className="hp-card-header">
      <p id={titleId} className="hp-card-title">
        <span className="hp-badge">
          <Icon name="hold" />
        </span>
        <strong>{labels.kind[kind]}</strong>{' '}
        {toolName !== undefined && (
          <code>
            <Visible text={toolName} />
          </code>
        )}
      </p>
      {status === 'expired' ? (
        <span className="hp-countdown">
          <Icon name="clock" />
          {labels.expired}
        </span>
      ) : (
        expiresAt &&
        status !== 'submitting' && (
          <Countdown
            key={expiresAt}
            until={expiresAt}
            clockOffsetMs={clockOffsetMs}
            label={labels.expiresIn}
          />
        )
      )}
    </div>
  )
}

function Arguments({ input }: { input: unknown }): ReactElement {
  const labels = useLabels()
  if (input === undefined) return <p className="hp-muted">{labels.argumentsUnknown}</p>
  if (isGroup(input) && Object.keys(input).length === 0)
    return <p className="hp-muted">{labels.noArguments}</p>
  return <ValueBox value={input} />
}

/** The agent's question, the arguments that it proposes, and any answer so far. */
export function ApprovalDetails(): ReactElement {
  const { interrupt: current, mode } = useCard('ApprovalDetails')
  // A form shows what it would send, so an earlier answer must not stand beside it.
  const inForm =
    mode.name === 'edit' || mode.name === 'respond' || (mode.name === 'rechoose' && current.kind === 'input')
  const interrupt = inForm ? { ...current, answer: undefined } : current
  const { kind, message, reason, toolName, input, proposedInput, answer } = interrupt
  const labels = useLabels()
  const edited = editedArgsOf(interrupt)
  const question = message ?? (toolName === undefined ? reason : undefined)
  const showsArguments = (kind === 'approval' || input !== undefined) && mode.name !== 'edit'
  const rejectReason = kind === 'input' ? answer?.reason : reasonOf(interrupt)
  const willRun = shownArguments(interrupt)
  const exact = <Arguments input={willRun} />
  const settled = isSettled(interrupt)
  // While people vote on an edit, `input` is that edit.
  const isEdited = edited !== undefined || (proposedInput !== undefined && kind !== 'input' && !inForm)
  const title = !isEdited
    ? settled && labels.proposed
    : settled
      ? labels.approvedArguments
      : labels.editedArguments
  const plain = title ? <Section title={title}>{exact}</Section> : exact
  return (
    <div className="hp-card-details">
      {question && (
        <p className="hp-question">
          <Visible text={question} />
        </p>
      )}
      {showsArguments &&
        // An app's view is given plain numbers, and would show a rounded one.
        (settled || hasRoundedNumbers(interrupt) ? (
          plain
        ) : (
          <OwnToolView
            toolName={toolName}
            call={{ toolCallId: interrupt.toolCallId, input: edited ?? input, state: 'approval-requested' }}
            otherwise={plain}
          >
            <Disclosure summary={labels.exactArguments}>{exact}</Disclosure>
          </OwnToolView>
        ))}
      {isEdited && <Changes before={withDigits(proposedInput ?? input, interrupt)} after={willRun} />}
      {decisionOf(interrupt) === 'answered' && answer?.payload !== undefined && (
        <Section title={labels.answer}>
          <Arguments input={shownPayload(interrupt)} />
        </Section>
      )}
      {Boolean(rejectReason) && (
        <Section title={labels.reason}>
          <Value value={rejectReason} />
        </Section>
      )}
    </div>
  )
}
