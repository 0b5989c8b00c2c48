import type { Helpers } from '../helpers.ts'
import { historyParser, type HistoryParser, type HistorySink } from './parser.ts'
import type { HistorySource } from './read.ts'
import { replay, type ReplayOptions, type ReplayUses } from './replay.ts'

export interface HistoryFiles {
  parser(sink: HistorySink): HistoryParser
  replay(uses: ReplayUses, source: HistorySource, options: ReplayOptions): Promise<void>
}

export const historyFiles = (helpers: Helpers): HistoryFiles => ({
  parser: (sink) => historyParser(helpers, sink),
  replay: (uses, source, options) => replay(helpers, uses, source, options),
})
