import type { Core } from '../../core/core.ts'
import type { Feature } from '../../core/feature.ts'
import type { AgUiEvent } from '../../protocol/events.ts'
import type { Interrupt } from '../../snapshot.ts'
import type { Fact } from '../../thread/facts.ts'
import type { RunRecord } from '../../thread/records.ts'

/** Quotes whatever a person or an agent chose, which keeps it on one line and free of control characters. */
const quote = (value: unknown): string => JSON.stringify(value).replace(/\p{Cc}/gu, ' ')

const nameOf = ({ id, toolName }: Interrupt): string =>
  quote(id) + (toolName ? ` for ${quote(toolName)}` : '')

const settlements: Record<NonNullable<Interrupt['settledBy']>['rule'], string> = {
  result: 'gave its call a result',
  continuation: 'took its answer',
  lineage: 'went on from there without an answer from here',
  'raised-again': 'asked again under the same id',
}

function describeRequest({ runId, resume, messages, heardOf }: Fact<'request'>): string {
  const answers = resume?.map(({ interruptId, status }) => `${quote(interruptId)} ${status}`).join(', ')
  const carries = answers ? `answers ${answers}` : `carries ${messages.length} new message(s)`
  return `${heardOf ? "Someone else's request" : 'Request'} ${quote(runId)} ${carries}.`
}

function describeEnd({ id, ending, raised, calls, details }: RunRecord): string | undefined {
  const run = `Run ${quote(id)}`
  if (ending === 'failed') return `${run} failed: ${quote(details.error?.message)}.`
  if (raised.length) return `${run} paused on ${raised.map(({ question }) => quote(question.id)).join(', ')}.`
  const waiting = calls.filter(({ result }) => !result).map(({ name }) => quote(name))
  const hint = waiting.length
    ? ` ${waiting.join(', ')} has no result: it needs an entry in \`tools\`, or the backend needs a dialect.`
    : ''
  return ending && `${run} ended (${ending}) with no interrupt, so there is no card.${hint}`
}

function describeDecision(decision: Interrupt): string {
  const { settledBy, answer, status, source } = decision
  const here = source === 'local' && answer ? 'it was answered in the browser' : 'it was dismissed'
  const why = settledBy ? `run ${quote(settledBy.runId)} ${settlements[settledBy.rule]}` : here
  const how = answer?.via ? ` by ${answer.via}` : ''
  return `${nameOf(decision)} has no card: ${why} (${status}${how}).`
}

type Uses = Pick<Core, 'ledger' | 'snapshot'> & { factOf: (event: AgUiEvent) => Fact | undefined }

/** Tells the console of each request, pause and settlement, with the reason. */
export function debug({ ledger, snapshot, factOf }: Uses): Feature {
  const told = new Set<string>()
  let eventsRead = 0
  let last: { interrupts?: Interrupt[]; decisions?: Interrupt[] } = {}

  /** A log that is loaded again holds the same things, so each is told once for each `id`. */
  function tell(line: string | undefined, id = ''): void {
    if (!line || told.has(id + line)) return
    told.add(id + line)
    console.info(`Holdpoint: ${line}`)
  }

  function tellOf(event: AgUiEvent, runId: string | undefined): void {
    const fact = factOf(event)
    if (fact?.kind === 'request') tell(describeRequest(fact), fact.id)
    else if (fact?.kind === 'lost' && !fact.handedOff) {
      const why = fact.error?.message ?? (fact.stopped ? 'It was stopped.' : 'Its end never came.')
      tell(`Run ${quote(fact.runId)} is no longer read: ${quote(why)}`, fact.id)
    } else if (runId !== undefined && (event.type === 'RUN_FINISHED' || event.type === 'RUN_ERROR'))
      tell(describeEnd(ledger.thread.runs.find(runId)!))
  }

  return {
    afterChange() {
      const { events, owners } = ledger.log
      for (let index = eventsRead > events.length ? 0 : eventsRead; index < events.length; index++)
        tellOf(events[index]!, owners[index]?.runId)
      eventsRead = events.length
      const { interrupts, decisions } = snapshot()
      if (interrupts !== last.interrupts)
        for (const card of interrupts)
          tell(`${nameOf(card)} has a card (${card.kind}, ${card.status}).`, card.key)
      if (decisions !== last.decisions)
        for (const decision of decisions) tell(describeDecision(decision), decision.key)
      last = { interrupts, decisions }
    },
  }
}
