import { ChatError, type Interrupt, type Result, type SchemaIssue } from '../../index.ts'
import { Digits, isRounded, withDigits } from '../../json/digits.ts'
import { childOf } from '../../json/pointer.ts'
import { propertySchema } from '../../json/schema-ref.ts'
import { validate } from '../../json/schema.ts'
import { parseJson } from '../../json/values.ts'
import type { InterruptHandle } from '../handles.ts'
import { defaultsOf, isGroup, updateAt, type Path } from './draft.ts'
import { fieldOf, type Field } from './field.ts'
import { readDraft } from './read-draft.ts'
import { fromSaved, toSaved } from './saved-draft.ts'
import { mentionsSecret, withoutSecrets } from './secrets.ts'
import { schemaLike, shapeOf, type Shape } from './shape.ts'

export interface InterruptFormOptions {
  /** Edits the tool call's arguments, and approves with them. Default: fills in the response. */
  edit?: boolean
  /** Default: the arguments or the answer so far, else the schema's defaults. */
  initialValue?: unknown
}

export interface InterruptForm {
  /** The root. For an object schema, its `fields` are the properties. */
  field: Field
  /** What `submit` would send. */
  value: unknown
  /** What is wrong with it now, whether or not the fields show it yet. */
  issues: SchemaIssue[]
  /** Shows the issues at their fields if there are any, else answers the interrupt. */
  submit: () => Promise<Result>
  /** Swaps the fields for one JSON editor that holds the same value. If a field cannot be read, shows its error instead. */
  editAsJson: () => void
  reset: () => void
}

/** What a person has done to a form. This is a stored format. */
export interface FormState {
  /** As `toSaved` gives it. */
  draft: unknown
  asJson?: boolean
  /** They have tried to submit, so the fields show their issues. */
  tried?: boolean
}

/** Where a form keeps its state. */
export interface FormStore {
  /** The state to show. */
  state: FormState | undefined
  /** The state to change, which is newer if two changes come before the next render. */
  get: () => FormState | undefined
  /** `stored` is the same less its passwords. */
  set: (state: FormState | undefined, stored?: FormState) => void
}

/** Arguments that the schema gives no fields for get fields like their own values. */
function fieldsFor(schema: unknown, interrupt: Interrupt, edit: boolean): Shape {
  const shape = shapeOf(schema, interrupt.responseSchema)
  const isBare = shape.kind === 'json' || (shape.kind === 'object' && shape.members.length === 0)
  return edit && isBare ? shapeOf(schemaLike(interrupt.input)) : shape
}

/** Where the digits in the form are not those that would go out, and that changes a number's value. */
function alteredNumbers(exact: unknown, sent: unknown, path: Path = []): SchemaIssue[] {
  if (Array.isArray(exact))
    return exact.flatMap((item, i) => alteredNumbers(item, childOf(sent, i), [...path, i]))
  if (isGroup(exact)) {
    return Object.keys(exact).flatMap((key) => alteredNumbers(exact[key], childOf(sent, key), [...path, key]))
  }
  const [shown, actual] = [exact, sent].map((number) => (number instanceof Digits ? number.text : '0'))
  const altered = shown !== actual && (isRounded(shown!) || isRounded(actual!))
  return altered ? [{ path, message: 'has too many digits to be sent exactly' }] : []
}

/** The form of an interrupt as `store` has it now. Ask again after each change. */
export function formOf(
  interrupt: Interrupt,
  handle: InterruptHandle | undefined,
  store: FormStore,
  { edit = false, initialValue }: InterruptFormOptions = {},
): InterruptForm {
  const { input, answer, responseSchema } = interrupt
  const schema = edit ? propertySchema(responseSchema, 'editedArgs') : responseSchema
  const fields = fieldsFor(edit ? schema : (schema ?? { type: 'string' }), interrupt, edit)
  const shapeIn = ({ asJson }: FormState): Shape => (asJson ? shapeOf({}) : fields)
  /** The agent's digits go out again only in the `editedArgs` of an answer. */
  const asSent = (value: unknown): unknown =>
    edit
      ? withDigits(value, interrupt)
      : isGroup(value) && value.editedArgs !== undefined
        ? { ...value, editedArgs: withDigits(value.editedArgs, interrupt) }
        : value
  const initial = (): FormState => ({
    draft: toSaved(asSent(initialValue ?? (edit ? input : answer?.payload) ?? defaultsOf(fields))),
  })
  const current = (): FormState => store.get() ?? initial()

  function save(change: Partial<FormState>): void {
    const next = { ...current(), ...change }
    if (!mentionsSecret([responseSchema, fields.schema, next.draft])) return store.set(next, next)
    const proposed = withDigits(input, interrupt)
    const kept = withoutSecrets(shapeIn(next), fromSaved(next.draft), proposed)
    store.set(next, { ...next, draft: toSaved(kept ?? (edit ? proposed : undefined)) })
  }

  const read = (from: FormState) => readDraft(shapeIn(from), fromSaved(from.draft), edit ? input : undefined)

  function editAsJson(): void {
    const now = read(current())
    save(now.losesText ? { tried: true } : { asJson: true, draft: toSaved(now.exact) })
  }

  const state = store.state ?? initial()
  const { exact, issues: unreadable } = read(state)
  const value = parseJson(JSON.stringify(exact))
  const issues = [
    ...unreadable,
    ...alteredNumbers(exact, asSent(value)),
    ...(value === undefined
      ? [{ path: [], message: 'is required' }]
      : validate(schema, value, responseSchema)),
  ]

  async function submit(): Promise<Result> {
    if (issues.length > 0) {
      save({ tried: true })
      return { ok: false, error: new ChatError('invalid-answer', 'Correct the marked fields.', { issues }) }
    }
    if (handle) return edit ? handle.approve({ editedArgs: value }) : handle.respond(value)
    return { ok: false, error: new ChatError('invalid-command', 'This interrupt cannot be answered here.') }
  }

  return {
    value,
    issues,
    submit,
    field: fieldOf(shapeIn(state), fromSaved(state.draft), [], {
      issues: state.tried ? issues : [],
      update: (path, change) => save({ draft: toSaved(updateAt(fromSaved(current().draft), path, change)) }),
    }),
    editAsJson,
    reset: () => store.set(undefined),
  }
}
