// What the readers of history files use of the client. `on-demand.ts` says why they do not import it.
import { dialectNeededBy } from '../../dialect-hints.ts'
import { ChatError, messageOf } from '../../errors.ts'
import { isObject, nestsDeeperThan, parseJson } from '../../json/values.ts'
import { pacer } from '../../pacing.ts'
import { createDecoder } from '../../protocol/decoder.ts'
import { cutHistory } from '../../protocol/diagnostic-event.ts'
import { exportVersion, noteOf } from '../../protocol/extensions.ts'
import { isLargerThan, overLimit, readBody } from '../../transport/body.ts'
import { sseFrames } from '../../transport/sse.ts'

export const helpers = {
  ChatError,
  createDecoder,
  cutHistory,
  dialectNeededBy,
  exportVersion,
  isLargerThan,
  isObject,
  messageOf,
  nestsDeeperThan,
  noteOf,
  overLimit,
  pacer,
  parseJson,
  readBody,
  sseFrames,
}

export type Helpers = typeof helpers
