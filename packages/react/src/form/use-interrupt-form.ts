import { ChatError, type Interrupt, type Result, type SchemaIssue } from '@holdpoint/client'
import { defaultsOf, editSchemaOf, fieldOf, readDraft, schemaLike, shapeOf, updateAt, validate, type Field, type Shape } from '@holdpoint/client/internal'
import { useState } from 'react'
import { useHandle } from '../use-interrupts.ts'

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
  /** Swaps the fields for one JSON editor that holds the same value. */
  editAsJson: () => void
  reset: () => void
}

interface FormState {
  /** The occurrence that the draft answers. A draft never carries over to another. */
  key: string
  edit: boolean
  shape: Shape
  draft: unknown
  tried: boolean
}

function start(interrupt: Interrupt, { edit = false, initialValue }: InterruptFormOptions): FormState {
  const { key, input, answer, responseSchema = { type: 'string' } } = interrupt
  let shape = shapeOf(edit ? editSchemaOf(interrupt) : responseSchema)
  if (edit && shape.kind === 'json') shape = shapeOf(schemaLike(input))
  const draft = initialValue ?? (edit ? input : answer?.payload) ?? defaultsOf(shape)
  return { key, edit, shape, draft, tried: false }
}

/** A form for an interrupt's `responseSchema`, with no markup of its own. */
export function useInterruptForm(interrupt: Interrupt, options: InterruptFormOptions = {}): InterruptForm {
  const { edit = false } = options
  const handle = useHandle(interrupt)
  const [kept, setState] = useState(() => start(interrupt, options))
  const state = kept.key === interrupt.key && kept.edit === edit ? kept : start(interrupt, options)
  if (state !== kept) setState(state)

  const { value, issues: unreadable } = readDraft(state.shape, state.draft)
  const schema = edit ? editSchemaOf(interrupt) : interrupt.responseSchema

  const issues = [
    ...unreadable,
    ...(value === undefined ? [{ path: [], message: 'is required' }] : validate(schema, value)),
  ]

  async function submit(): Promise<Result> {
    setState((old) => ({ ...old, tried: true }))
    if (issues.length > 0) {
      return { ok: false, error: new ChatError('invalid-answer', 'Correct the marked fields.', { issues }) }
    }
    if (handle) return edit ? handle.approve({ editedArgs: value }) : handle.respond(value)
    return { ok: false, error: new ChatError('invalid-command', 'This interrupt cannot be answered here.') }
  }

  return {
    value,
    issues,
    submit,
    field: fieldOf(state.shape, state.draft, [], {
      issues: state.tried ? issues : [],
      update: (path, change) => setState((old) => ({ ...old, draft: updateAt(old.draft, path, change) })),
    }),
    editAsJson: () => setState((old) => ({ ...old, shape: shapeOf({}), draft: value })),
    reset: () => setState(start(interrupt, options)),
  }
}
