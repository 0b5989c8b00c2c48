import type { Dialect } from '../../../dialect.ts'
import type { EventSink } from '../../../transport/transport.ts'
import type { Helpers } from '../helpers.ts'
import { historyParser, type HistoryParser } from './parser.ts'
import type { HistorySource } from './read.ts'
import { replay, type ReplayOptions, type ReplayUses } from './replay.ts'

export interface HistoryFiles {
  /** For a history that a transport reads. */
  parser(sink: EventSink, dialects: Dialect[]): HistoryParser
  replay(uses: ReplayUses, source: HistorySource, options: ReplayOptions): Promise<void>
}

export const historyFiles = (helpers: Helpers): HistoryFiles => ({
  parser: (sink, dialects) =>
    historyParser(helpers, {
      limits: sink.limits,
      event: (event, id) => sink.event(event, id),
      isDialectEvent: () => dialects.some((dialect) => 'read' in dialect),
    }),
  replay: (uses, source, options) => replay(helpers, uses, source, options),
})
