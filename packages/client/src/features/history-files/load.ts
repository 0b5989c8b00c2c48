import { loaded } from '../../on-demand.ts'
import { helpers } from './helpers.ts'
import type { HistoryFiles } from './readers/index.ts'

/** Most pages never open a history file, so its readers load with the first one. */
export const loadHistoryFiles = async (): Promise<HistoryFiles> =>
  (await loaded('reads history files', import('./readers/index.ts'))).historyFiles(helpers)
