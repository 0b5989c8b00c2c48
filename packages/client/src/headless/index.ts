// What any UI needs beyond `ChatClient`. It uses only the client's public API, and is not in its bundle.
export { defaultsOf, memberOf, readDraft, updateAt } from './form/draft.ts'
export { editSchemaOf, schemaLike } from './form/edit-schema.ts'
export { fieldOf, type Field } from './form/field.ts'
export { shapeOf, type Shape } from './form/shape.ts'
export { bind, handlesOf, type Dispatch, type InterruptHandle } from './handles.ts'
export { hold } from './hold.ts'
export { visitsOf, type Known } from './inbox-clients.ts'
export { createOwnClient, type OwnClient } from './own-client.ts'
