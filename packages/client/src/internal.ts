// For the other Holdpoint packages, which are released in step with this one. Nothing here is a promise.
export type { InterruptOf, ToolInput, ToolOutput } from './chat-types.ts'
export { declineForModel, requireExactNumbers } from './dialect-answers.ts'
export { dialectNeededBy } from './dialect-hints.ts'
export { messageOf, type Report } from './errors.ts'
export { exactEditsOf, shapeRequest } from './dialect-request.ts'
export * from './headless/index.ts'
export { needsDigits } from './json/digits.ts'
export { validate } from './json/schema.ts'
export { defined, isObject, jsonEqual, nestsDeeperThan, parseJson } from './json/values.ts'
export { defaultLimits } from './limits.ts'
export { checkRunInput, createDecoder } from './protocol/decoder.ts'
export { diagnosticEvent } from './protocol/diagnostic-event.ts'
export { type DeltaEvent, isDeltaType, isHandOff, sameSubject } from './protocol/deltas.ts'
export { withoutRaw } from './protocol/without-raw.ts'
export { itemEventOf, type ItemIds } from './protocol/items.ts'
export {
  isFact,
  noteOf,
  type ApprovalNote,
  type FinishNote,
  type InterruptNote,
  type ResultNote,
  type RunNote,
  type SenderNote,
  withNote,
} from './protocol/extensions.ts'
export {
  approval,
  checkAnswer,
  decisionOf,
  denial,
  takesVerdict,
  verdictOf,
  type Decision,
} from './thread/answers.ts'
export { cleanTitle, defaultTitle, isTitleTooLong, maxTitleLength } from './thread-title.ts'
export { ThreadReplica } from './log/replica.ts'
export { eventOf, type Fact } from './thread/facts.ts'
export { isAnsweredByServer } from './thread/server-notes.ts'
export type { Vote } from './snapshot.ts'
export { sseFrames } from './transport/sse.ts'
export { mediaTypeOf } from './files.ts'
export { Drafts } from './headless/drafts.ts'
export { draftsOf } from './headless/drafts-of.ts'
