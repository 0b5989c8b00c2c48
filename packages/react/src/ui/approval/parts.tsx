import { isObject } from '@holdpoint/client/internal'
import type { ReactElement } from 'react'
import { useLabels } from '../config.tsx'
import { Disclosure } from '../disclosure.tsx'
import { Icon } from '../icon.tsx'
import { Countdown } from '../time.tsx'
import { OwnToolView } from '../tool-view.tsx'
import { Section, Value, ValueBox } from '../value.tsx'
import { Visible } from '../visible.tsx'
import { Changes } from './changes.tsx'
import { useCard } from './context.ts'
import { decisionOf, editedArgsOf, isSettled } from './decision.ts'

/** What kind of answer is wanted, for which tool, and how long is left. */
export function ApprovalHeader(): ReactElement {
  const { interrupt, titleId } = useCard('ApprovalHeader')
  const { kind, toolName, status, expiresAt } = interrupt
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
        status !== 'submitting' && <Countdown key={expiresAt} until={expiresAt} label={labels.expiresIn} />
      )}
    </div>
  )
}

function Arguments({ input }: { input: unknown }): ReactElement {
  const labels = useLabels()
  if (input === undefined) return <p className="hp-muted">{labels.argumentsUnknown}</p>
  if (isObject(input) && Object.keys(input).length === 0)
    return <p className="hp-muted">{labels.noArguments}</p>
  return <ValueBox value={input} />
}

/** The agent's question, the arguments that it proposes, and any answer so far. */
export function ApprovalDetails(): ReactElement {
  const { interrupt, mode } = useCard('ApprovalDetails')
  const { kind, message, reason, toolName, input, answer } = interrupt
  const labels = useLabels()
  const settled = isSettled(interrupt)
  const edited = editedArgsOf(interrupt)
  const question = message ?? (toolName === undefined ? reason : undefined)
  const showsArguments = (kind === 'approval' || input !== undefined) && mode.name !== 'edit'
  const proposal = <Arguments input={input} />
  const proposed = <Section title={labels.proposed}>{proposal}</Section>
  const willRun = edited ?? input
  return (
    <div className="hp-card-details">
      {question && (
        <p className="hp-question">
          <Visible text={question} />
        </p>
      )}
      {showsArguments &&
        (settled ? (
          proposed
        ) : (
          <OwnToolView
            toolName={toolName}
            call={{ input: willRun, state: 'approval-requested' }}
            otherwise={edited === undefined ? proposal : proposed}
          >
            <Disclosure summary={labels.exactArguments}>
              <Arguments input={willRun} />
            </Disclosure>
          </OwnToolView>
        ))}
      {edited !== undefined && mode.name !== 'edit' && <Changes before={input} after={edited} />}
      {decisionOf(interrupt) === 'answered' && answer?.payload !== undefined && (
        <Section title={labels.answer}>
          <Arguments input={answer.payload} />
        </Section>
      )}
      {answer?.reason && (
        <Section title={labels.reason}>
          <Value value={answer.reason} />
        </Section>
      )}
    </div>
  )
}
