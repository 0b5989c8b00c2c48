// What any UI needs beyond `ChatClient`. It uses only the client's public API, and is not in its bundle.
export { Digits, isUnsafe, withDigits, writeJson } from '../json/digits.ts'
export { CardDrafts, type CardMode } from './card-drafts.ts'
export {
  approveShown,
  editedArgsOf,
  hasRoundedNumbers,
  isKeptByServer,
  isRefusal,
  isSettled,
  offersDismiss,
  offersRemember,
  shownArguments,
} from './card.ts'
export { isGroup, memberOf } from './form/draft.ts'
export type { Field } from './form/field.ts'
export { formOf, type InterruptForm, type InterruptFormOptions } from './form/form.ts'
export { shownPayload } from './form/secrets.ts'
export { handlesOf, threadIdOf, type InterruptHandle } from './handles.ts'
export { hold } from './hold.ts'
export { inboxIdOf, uniqueBy } from './inbox/entries.ts'
export type { Fate } from './inbox/fate.ts'
export { inboxOf, type InboxEntry } from './inbox/inbox.ts'
export type { InboxOutcome } from './inbox/presses.ts'
export { createOwnClient, type OwnClient } from './own-client.ts'
export {
  ATTACHMENTS,
  attachmentsOf,
  UPLOADS,
  type Attachment,
  type AttachmentCommands,
  type RefusedFile,
  type Uploads,
} from './attachments.ts'
export { isHandle, refusingHandle, type HandleOf } from './typed-handles.ts'
