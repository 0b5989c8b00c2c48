import type { Field } from '@holdpoint/client/internal'
import { useId, type ReactElement, type ReactNode } from 'react'
import { Button, IconButton } from '../button.tsx'
import { useConfig, useLabels } from '../config.tsx'
import { hidesCharacters, Visible } from '../visible.tsx'
import { Control } from './control.tsx'

interface Props {
  field: Field
  /** For a field with no label of its own: a root, or an item of a list. */
  label?: string
}

/** The default markup for a field of `useInterruptForm`, and for all the fields inside it. */
export function SchemaField({ field, label }: Props): ReactElement {
  const { components, labels } = useConfig()
  const name = field.label || label || labels.answer
  const standard =
    field.kind === 'object' || field.kind === 'list' ? (
      <Group field={field} name={name} />
    ) : (
      <Single field={field} name={name} />
    )
  return components.Field ? <components.Field field={field}>{standard}</components.Field> : standard
}

function Name({ field, name }: { field: Field; name: string }): ReactElement {
  const labels = useLabels()
  const optional = !field.required && field.kind !== 'boolean'
  return (
    <>
      <Visible text={name} />
      {optional && <span className="hp-optional"> {labels.optional}</span>}
    </>
  )
}

function Notes({ field, name, id }: { field: Field; name: string; id: string }): ReactNode {
  const labels = useLabels()
  // An input draws hidden characters as nothing, so its text is repeated with them marked.
  const text =
    'text' in field ? field.text : field.kind === 'enum' ? field.options[field.selected] : undefined
  const secret = field.schema.format === 'password'
  const hidden = text && !secret && hidesCharacters(text) ? text : undefined
  return (
    <div id={id} className="hp-field-notes">
      {field.description && <p>{field.description}</p>}
      {hidden && (
        <p className="hp-scalar">
          <Visible text={hidden} />
        </p>
      )}
      {field.error && <p className="hp-error">{labels.fieldError(name, field.error)}</p>}
    </div>
  )
}

function Single({ field, name }: { field: Exclude<Field, { kind: 'object' | 'list' }>; name: string }) {
  const id = useId()
  return (
    <div className="hp-field" data-kind={field.kind} data-invalid={field.error ? '' : undefined}>
      <label htmlFor={id}>
        <Name field={field} name={name} />
      </label>
      <Control
        field={field}
        id={id}
        aria-describedby={`${id}notes`}
        aria-invalid={field.error ? true : undefined}
        aria-required={field.required && field.kind !== 'boolean'}
      />
      <Notes field={field} name={name} id={`${id}notes`} />
    </div>
  )
}

function Group({ field, name }: { field: Extract<Field, { kind: 'object' | 'list' }>; name: string }) {
  const id = useId()
  const isRoot = field.kind === 'object' && field.path.length === 0
  return (
    <fieldset
      className="hp-fieldset"
      data-kind={field.kind}
      data-root={isRoot ? '' : undefined}
      data-invalid={field.error ? '' : undefined}
      aria-describedby={id}
      tabIndex={-1}
    >
      <legend className={isRoot ? 'hp-offscreen' : undefined}>
        <Name field={field} name={name} />
      </legend>
      {field.kind === 'object' ? (
        field.fields.map((member) => <SchemaField key={member.path.at(-1)} field={member} />)
      ) : (
        <Items field={field} />
      )}
      <Notes field={field} name={name} id={id} />
    </fieldset>
  )
}

function Items({ field }: { field: Extract<Field, { kind: 'list' }> }): ReactElement {
  const labels = useLabels()
  return (
    <>
      {field.items.map((item, index) => (
        <div key={index} className="hp-list-item">
          <SchemaField field={item} label={labels.item(index + 1)} />
          <IconButton
            icon="close"
            label={labels.remove(labels.item(index + 1))}
            onClick={(event) => {
              event.currentTarget.closest('fieldset')?.focus()
              field.remove(index)
            }}
          />
        </div>
      ))}
      <Button data-add="" onClick={field.add}>
        {labels.addItem}
      </Button>
    </>
  )
}
