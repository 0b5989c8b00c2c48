// Builds the parts, each from those above it. This file only connects them, and decides nothing.
import type { ClientOptions } from '../options.ts'
import type { RunRecord } from '../thread/records.ts'
import { createBase, type Base } from './base.ts'
import { createChanges } from './changes.ts'
import { createCommands, type Commands } from './commands.ts'
import type { Feature, Work } from './feature.ts'
import { createConnection, type Connection } from './follow/connection.ts'
import { createHistoryLoader, type HistoryLoader } from './load/history-loader.ts'
import { createLostRuns, type LostRuns } from './lost-runs.ts'
import type { LeaderAction, Persistence } from './persistence.ts'
import { createPublisher, type Publisher } from './publisher.ts'
import { createEventReaders, type OpenReader } from './read/event-reader.ts'
import { createPushedEvents } from './read/pushed-events.ts'
import { createAnswering, type Answering } from './send/answering.ts'
import { createExchange } from './send/exchange.ts'
import { createRequestBuilder, type RequestBuilder } from './send/request.ts'
import { createSender, type Sender } from './send/sender.ts'

/** All that a feature can pick from. */
export interface Core
  extends Base, Publisher, HistoryLoader, LostRuns, Connection, Sender, Commands, Answering {
  persistence: Persistence
  openReader: OpenReader
  keepFunctions: RequestBuilder['keepFunctions']
  addFeature: <Added extends Feature>(feature: Added) => Added
}

export function createCore(options: ClientOptions): Core {
  const features: Feature[] = []
  const afterLoad = (): void => features.forEach((feature) => feature.afterLoad?.())
  const requestFields = (): object =>
    Object.assign({}, ...features.map((feature) => feature.requestFields?.()))

  function afterChange(): void {
    const { beforeHistory, phase } = base.state()
    if (beforeHistory || phase === 'catching-up-without-cards' || phase === 'disposed') return
    for (const feature of features) feature.afterChange?.()
  }

  const dueWork = (run: RunRecord): Work | undefined =>
    features.map((feature) => feature.dueWork?.(run)).find(Boolean)

  function runAsLeader(action: LeaderAction): void {
    if ('stop' in action) void commands.command(sender.stop)
    else if ('pushed' in action) {
      afterLoad()
      pushed.readPushed(action.pushed, action.tab)
    } else if (!base.ledger.log.factIds.has(action.id)) base.logFact({ ...action.fact, id: action.id })
  }

  const changes = createChanges((checkWaiters) => {
    if (!base.state().beforeHistory) {
      afterChange()
      checkWaiters()
      sender.wake()
    }
    publisher.publishInFrame()
  })
  const base = createBase(options, changes)
  const publisher = createPublisher(
    { ...base, statusBetweenRequests: () => sender.statusBetweenRequests() },
    options.initialSnapshot,
  )
  const { snapshot, publish } = publisher
  const loader = createHistoryLoader({ ...base, snapshot })
  const lostRuns = createLostRuns({ ...base, isReading: (runId) => sender.isReading(runId) })
  const openReader = createEventReaders({ ...base, afterChange })
  const pushed = createPushedEvents({ ...base, ...lostRuns, openReader })

  const persistence: Persistence = options.storage?.attach({
    ...base,
    ...loader,
    ...lostRuns,
    ...pushed,
    runAsLeader,
    controls: () => ({ ...connection, ...sender, ...commands }),
  }) ?? { leading: true, askLeader: runAsLeader }

  const shared = { ...base, ...loader, ...lostRuns, persistence, openReader }
  const showsCards = (): boolean => snapshot().interrupts.length > 0
  const connection = createConnection({ ...shared, showsCards, afterLoad })
  const requests = createRequestBuilder({ ...base, ...connection, requestFields })
  const sender = createSender({
    ...shared,
    ...requests,
    dueWork,
    afterRequest: (signal) => features.map((feature) => feature.afterRequest?.(signal)).find(Boolean),
    createExchange: (request, signal) =>
      createExchange({ ...shared, ...connection, dueWork }, request, signal),
  })
  const commands = createCommands({ ...shared, publish, afterLoad })

  return {
    ...shared,
    ...publisher,
    ...connection,
    ...sender,
    ...commands,
    ...createAnswering({ ...shared, ...commands, ...sender, snapshot }),
    keepFunctions: requests.keepFunctions,
    addFeature(feature) {
      features.push(feature)
      if (feature.onRecord) base.ledger.listen(feature.onRecord)
      return feature
    },
  }
}
