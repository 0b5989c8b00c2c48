import { defined } from '../json/values.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import type { Run, Subagent } from '../snapshot.ts'
import { none, type RunRecord } from './records.ts'
import { ViewList } from './view-list.ts'

/** A request that is on its way, or a run that is going. */
export const isLive = (run: RunRecord): boolean =>
  Boolean(run.started || run.request) && !run.ending && !run.lost

/** Whether this device goes on from a run, with its browser tools. */
export const isOwnTurn = ({ goesOnHere, request }: RunRecord): boolean => Boolean(goesOnHere ?? request?.own)

export const brokeOff = ({ lost, stoppedAfterEnd, ending }: RunRecord): boolean =>
  Boolean((lost && !lost.withdrawn) || stoppedAfterEnd || ending === 'failed')

const render = (run: RunRecord): Run =>
  defined({
    id: run.id,
    status: run.ending ?? (run.lost ? (run.lost.stopped ? 'cancelled' : 'incomplete') : 'running'),
    parentId: run.answered[0]?.run.id,
    ...run.details,
    steps: run.details.steps?.slice(),
    subagents: run.details.subagents?.slice(),
  })

/** Every run that was mentioned. Only those that the agent has reported on are listed. */
export class Runs {
  readonly listed: ViewList<RunRecord, Run> = new ViewList(render)
  readonly #byId = new Map<string, RunRecord>()

  /** The private state that a stored fold needs: see `ThreadReplica.foldState`. */
  get stored(): object[] {
    return [this.#byId]
  }

  find(id: string | undefined): RunRecord | undefined {
    return this.#byId.get(id!)
  }

  ensure(id: string): RunRecord {
    let run = this.#byId.get(id)
    if (!run) {
      run = {
        id,
        order: this.#byId.size,
        details: {},
        continuations: none,
        runsShowing: { progress: none, failure: none },
        raised: none,
        answered: none,
        calls: none,
        // Nearly every run gets these, and fields that are added later cost more time and memory.
        started: undefined,
        ending: undefined,
        lost: undefined,
        hasOutput: undefined,
        pendingToolCallIds: undefined,
        branch: undefined,
        stateBefore: undefined,
        index: undefined,
        view: undefined,
        touched: false,
      }
      this.#byId.set(id, run)
    }
    return run
  }

  /** Gives a request's run the id that the server chose for it. */
  rename(from: string, to: string): void {
    const run = this.#byId.get(from)
    if (!run || run.started || this.#byId.has(to)) return
    this.#byId.set(to, run)
    run.id = to
  }
}

/** Returns false if the event ends a step or a subagent that is not running. */
export function trackStep(
  run: RunRecord,
  event: AgUiEvent<`STEP_${'STARTED' | 'FINISHED'}` | `SUBAGENT_${'STARTED' | 'FINISHED' | 'ERROR'}`>,
): boolean {
  const { details } = run
  const owner = event.subagentRunId
  if (event.type === 'STEP_STARTED') {
    const steps = (details.steps ??= [])
    steps.push(defined({ name: event.stepName, status: 'running', subagentRunId: owner }))
  } else if (event.type === 'STEP_FINISHED') {
    const { steps = [] } = details
    const index = steps.findLastIndex(
      (step) => step.name === event.stepName && step.subagentRunId === owner && step.status === 'running',
    )
    if (index < 0) return false
    steps[index] = { ...steps[index]!, status: 'finished' }
  } else if (event.type === 'SUBAGENT_STARTED') {
    const { subagentRunId: id, name, description, parentSubagentRunId: parentId, parentToolCallId } = event
    const subagents = (details.subagents ??= [])
    subagents.push(defined({ id, name, description, parentId, parentToolCallId, status: 'running' }))
  } else {
    const { subagents = [] } = details
    const index = subagents.findLastIndex(({ id }) => id === owner)
    if (index < 0) return false
    const end: Partial<Subagent> =
      event.type === 'SUBAGENT_ERROR'
        ? { status: 'failed', error: event.message }
        : { status: event.outcome?.type === 'suspended' ? 'suspended' : 'succeeded', result: event.result }
    subagents[index] = defined({ ...subagents[index]!, ...end })
  }
  return true
}
