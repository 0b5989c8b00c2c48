import { needsDigits } from '../json/digits.ts'
import { listedProperties, propertySchema } from '../json/schema-ref.ts'
import { validate } from '../json/schema.ts'
import { defined, jsonEqual } from '../json/values.ts'
import { noteOf, type InterruptNote } from '../protocol/extensions.ts'
import type { AgUiInterrupt } from '../protocol/messages.ts'
import type { Occurrence } from './records.ts'

export const listsProperty = (schema: unknown, name: string): boolean => Boolean(propertySchema(schema, name))

/** A schema with fields of its own, such as `confirm`, would ignore `{ approved: false }`, and might read it as a yes. */
const takesYesOrNo = (schema: unknown = true): boolean =>
  listsProperty(schema, 'approved') ||
  !validate(schema, true).length ||
  !(validate(schema, { approved: true }).length || listedProperties(schema).length)

/** JavaScript would read a time with no zone in the device's, so that each viewer had another deadline. */
const withZone = (time?: string): string | undefined => time?.replace(/[T ]\d\d:[\d:.]+$/i, '$&Z')

/** Escapes the run's id, so that no two pairs share a key. */
export const keyOf = (runId: string, id: string): string => `${runId.replace(/[\\/]/g, '\\$&')}/${id}`

/** What a card asks. It is fixed when the run pauses, so the record shows what the person saw. */
export function questionOf(
  interrupt: AgUiInterrupt,
  identity: Pick<Occurrence['question'], 'key' | 'runId' | 'source'>,
  call?: { toolName: string; input: unknown; args?: string },
): Occurrence['question'] {
  const { responseSchema: schema, toolCallId, metadata, expiresAt } = interrupt
  const note = noteOf<InterruptNote>(interrupt)
  const toolName = [note.toolName, call?.toolName, metadata?.toolName].find(
    (name) => typeof name === 'string',
  )
  const concernsCall = toolCallId !== undefined || note.toolName !== undefined
  const approval = concernsCall && (!schema || listsProperty(schema, 'approved'))
  const kind =
    (['approval', 'confirmation', 'input'] as const).find((name) => name === note.kind) ??
    (approval
      ? 'approval'
      : interrupt.reason === 'confirmation' && takesYesOrNo(schema)
        ? 'confirmation'
        : 'input')
  const input = note.input ?? call?.input ?? (concernsCall ? metadata?.input : undefined)
  const args = call?.args
  // V8 is several times slower to add fields to an object that begins with a spread, so a field comes first.
  return defined({
    kind,
    ...interrupt,
    ...identity,
    expiresAt: withZone(expiresAt),
    toolName,
    input,
    inputText:
      args && typeof input !== 'string' && needsDigits(args) && jsonEqual(input, call.input)
        ? args
        : undefined,
    canEdit: typeof note.canEdit === 'boolean' ? note.canEdit : listsProperty(schema, 'editedArgs'),
  })
}
