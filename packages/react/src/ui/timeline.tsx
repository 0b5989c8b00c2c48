import type { Interrupt, Run } from '@holdpoint/client'
import { useMemo, useState, type HTMLAttributes, type ReactElement } from 'react'
import { useSource } from '../source.ts'
import { useSelection } from '../use-selector.ts'
import { decisionOf, detailOf, isSettled, subjectOf } from './approval/decision.ts'
import { argumentSummaries } from './argument-summary.ts'
import { classNames } from './button.tsx'
import { useAllLabels } from './all-labels.ts'
import type { AllLabels } from './labels.ts'
import { graphOf, type GraphRow } from './run-graph.ts'
import { VanishingButton } from './vanishing-button.tsx'
import { Visible } from './visible.tsx'

export interface RunTimelineProps extends Omit<HTMLAttributes<HTMLElement>, 'onSelect'> {
  /** The id of the run being looked at. Give the same to `<Chat viewAt>`. */
  selected?: string
  /** Called with `undefined` when the selected run is pressed again. */
  onSelect?: (runId: string | undefined) => void
}

const PAGE = 100
const SHORT_ID = 8

/** The thread's runs as a tree, and for each interrupt why it is open or settled. */
export function RunTimeline({ selected, onSelect, className, ...props }: RunTimelineProps): ReactElement {
  const labels = useAllLabels()
  const source = useSource('<RunTimeline>')
  const { runs, interrupts, decisions, hasOlder, wakesAt } = useSelection(source, (snapshot) => ({
    hasOlder: snapshot.hasOlder,
    runs: snapshot.runs,
    interrupts: snapshot.interrupts,
    decisions: snapshot.decisions,
    wakesAt: snapshot.wakesAt,
  }))
  const [limit, setLimit] = useState(PAGE)
  const rows = useMemo(() => graphOf(runs.slice(-limit)), [runs, limit])
  const positions = useMemo(() => new Map(runs.map(({ id }, index) => [id, index + 1])), [runs])
  const shown = new Set(rows.map(({ run }) => run.id))
  const raised = [...decisions, ...interrupts].filter(({ runId }) => shown.has(runId))
  const lanes = rows.reduce((most, row) => Math.max(most, row.lane + 1), 1)

  function nameOf(runId: string): string {
    // A run's number is not known until every run before it is loaded.
    if (hasOlder) return runId.slice(0, SHORT_ID)
    const position = positions.get(runId)
    return position ? labels.run(position) : runId
  }

  function showEarlier(): void {
    if (runs.length <= limit) void source.client.loadOlder()
    setLimit(limit + PAGE)
  }

  return (
    <section
      aria-label={labels.timeline}
      tabIndex={-1}
      data-focus-scope=""
      {...props}
      className={classNames('hp-timeline', className)}
    >
      {runs.length === 0 && <p className="hp-empty">{labels.noRuns}</p>}
      {(runs.length > limit || hasOlder) && (
        <VanishingButton onClick={showEarlier}>{labels.earlierRuns}</VanishingButton>
      )}
      <ol>
        {rows.map((row) => {
          const { id, status } = row.run
          const asked = raised.filter(({ runId }) => runId === id)
          const isOver = status === 'paused' && row.leaving.length > 0 && asked.every(isSettled)
          const sleeps = status === 'paused' && asked.length === 0 && wakesAt !== undefined
          const summaries = argumentSummaries(asked)
          return (
            <li key={id} className="hp-run" data-status={status}>
              <Lines row={row} lanes={lanes} />
              <div className="hp-run-body">
                <RunButton
                  run={row.run}
                  status={isOver ? 'continued' : sleeps ? 'sleeping' : status}
                  {...{ selected, onSelect, nameOf }}
                />
                {asked.map((interrupt, index) => (
                  <Raised
                    key={interrupt.key}
                    interrupt={interrupt}
                    detail={summaries[index] || detailOf(interrupt)}
                    nameOf={nameOf}
                  />
                ))}
              </div>
            </li>
          )
        })}
      </ol>
    </section>
  )
}

interface RunButtonProps extends Pick<RunTimelineProps, 'selected' | 'onSelect'> {
  run: Run
  status: keyof AllLabels['runStatus']
  nameOf: (runId: string) => string
}

function RunButton({ run, status, selected, onSelect, nameOf }: RunButtonProps): ReactElement {
  const labels = useAllLabels()
  const { id, parentId, error } = run
  return (
    <>
      <button
        type="button"
        className="hp-run-button"
        title={id}
        disabled={!onSelect}
        aria-pressed={id === selected}
        onClick={() => onSelect?.(id === selected ? undefined : id)}
      >
        <strong>{nameOf(id)}</strong>{' '}
        {parentId !== undefined && <span>{labels.continues(nameOf(parentId))}</span>}{' '}
        <span className="hp-run-status">{labels.runStatus[status]}</span>
      </button>
      {error && <p className="hp-error">{error.message}</p>}
    </>
  )
}

function explain(interrupt: Interrupt, labels: AllLabels, nameOf: (runId: string) => string): string {
  const { status, settledBy, answer } = interrupt
  if (!isSettled(interrupt)) return labels.whyOpen[status as keyof AllLabels['whyOpen']]
  if (settledBy) return labels.whySettled[settledBy.rule](nameOf(settledBy.runId))
  return interrupt.source === 'local' && answer ? labels.whyLocal : labels.whyDismissed
}

interface RaisedProps {
  interrupt: Interrupt
  /** What tells it from other calls of the same tool. */
  detail: string | undefined
  nameOf: (runId: string) => string
}

function Raised({ interrupt, detail, nameOf }: RaisedProps): ReactElement {
  const labels = useAllLabels()
  const settled = isSettled(interrupt)
  return (
    <div className="hp-raised" data-status={interrupt.status} data-open={settled ? undefined : ''}>
      <p>
        <strong>{settled ? labels.decision[decisionOf(interrupt)] : labels.kind[interrupt.kind]}</strong>{' '}
        <Visible text={subjectOf(interrupt)} />
      </p>
      {detail && (
        <p className="hp-raised-detail">
          <Visible text={detail} />
        </p>
      )}
      <p>{explain(interrupt, labels, nameOf)}</p>
    </div>
  )
}

const NODE_Y = 16
const BEND_Y = 32
const WIDEST = 80

function Lines({ row, lanes }: { row: GraphRow; lanes: number }): ReactElement {
  const gap = Math.min(14, WIDEST / lanes)
  const xOf = (lane: number) => 7 + lane * gap
  const x = xOf(row.lane)
  const down = (lane: number, from: number) => (
    <line key={lane} x1={xOf(lane)} x2={xOf(lane)} y1={from} y2="100%" />
  )
  return (
    <svg
      className="hp-run-lines"
      aria-hidden="true"
      width={xOf(lanes - 1) + 7}
      height={BEND_Y}
      fill="none"
      stroke="currentColor"
    >
      {row.passing.map((lane) => down(lane, 0))}
      {row.joined && <line x1={x} x2={x} y1={0} y2={NODE_Y} />}
      {row.leaving.map((lane) => (
        <g key={lane}>
          <path d={`M${x} ${NODE_Y}Q${xOf(lane)} ${NODE_Y} ${xOf(lane)} ${BEND_Y}`} />
          {down(lane, BEND_Y)}
        </g>
      ))}
      <circle cx={x} cy={NODE_Y} r={4.5} />
    </svg>
  )
}
