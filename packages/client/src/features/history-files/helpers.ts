// What the readers of history files use of the client. `on-demand.ts` says why they do not import it.
import { dialectNeededBy } from '../../dialect-hints.ts'
import { ChatError, messageOf } from '../../errors.ts'
import { isObject, nestsDeeperThan, parseJson } from '../../json/values.ts'
import { isNumberedId, isSameFrame } from '../../log/repeated-frames.ts'
import { pacer } from '../../pacing.ts'
import { createDecoder } from '../../protocol/decoder.ts'
import { cutHistory } from '../../protocol/diagnostic-event.ts'
import { exportVersion, noteOf } from '../../protocol/extensions.ts'
import { isLargerThan, overLimit, readBody } from '../../transport/body.ts'
import { sseFrames } from '../../transport/sse.ts'

export interface Helpers {
  ChatError: typeof ChatError
  createDecoder: typeof createDecoder
  cutHistory: typeof cutHistory
  dialectNeededBy: typeof dialectNeededBy
  exportVersion: typeof exportVersion
  isLargerThan: typeof isLargerThan
  isNumberedId: typeof isNumberedId
  isObject: typeof isObject
  isSameFrame: typeof isSameFrame
  messageOf: typeof messageOf
  nestsDeeperThan: typeof nestsDeeperThan
  noteOf: typeof noteOf
  overLimit: typeof overLimit
  pacer: typeof pacer
  parseJson: typeof parseJson
  readBody: typeof readBody
  sseFrames: typeof sseFrames
}

export const helpers: Helpers = {
  ChatError,
  createDecoder,
  cutHistory,
  dialectNeededBy,
  exportVersion,
  isLargerThan,
  isNumberedId,
  isObject,
  isSameFrame,
  messageOf,
  nestsDeeperThan,
  noteOf,
  overLimit,
  pacer,
  parseJson,
  readBody,
  sseFrames,
}
