import type { Field } from '@holdpoint/client/internal'
import type { AriaAttributes, ReactElement } from 'react'
import { useLabels } from '../config.tsx'
import { isSendKey } from '../focus.ts'
import { useHydrated } from '../time.tsx'

type Props = AriaAttributes & { id: string; field: Exclude<Field, { kind: 'object' | 'list' }> }

function inputTypeOf({ kind, schema }: Field): string | undefined {
  if (kind === 'date') return 'date'
  if (kind === 'date-time') return 'datetime-local'
  // Not `number`: that input hides text it cannot parse, and changes its value under the scroll wheel.
  if (kind === 'number') return 'text'
  if (kind === 'json') return undefined
  if (schema.format === 'password') return 'password'
  return typeof schema.format === 'string' ? 'text' : undefined
}

export function Control({ field, ...shared }: Props): ReactElement {
  const labels = useLabels()
  const hydrated = useHydrated()
  if (field.kind === 'boolean') {
    return (
      <input
        {...shared}
        type="checkbox"
        checked={field.checked}
        onChange={(event) => field.setChecked(event.target.checked)}
      />
    )
  }
  if (field.kind === 'enum') {
    return (
      <select
        {...shared}
        className="hp-input"
        value={field.selected}
        onChange={(event) => field.select(Number(event.target.value))}
      >
        <option value={-1}>{labels.choose}</option>
        {field.options.map((option, index) => (
          <option key={index} value={index}>
            {option}
          </option>
        ))}
      </select>
    )
  }
  const type = inputTypeOf(field)
  const text = {
    ...shared,
    className: 'hp-input',
    autoComplete: 'off',
    value: field.kind === 'date-time' && !hydrated ? '' : field.text,
    onChange: (event: { target: { value: string } }) => field.setText(event.target.value),
  }
  // Free text gets a textarea, because an input would drop its line breaks and hide its end.
  if (!type) {
    // In a ticket number or the like, an Enter from habit would leave a line break that nobody sees.
    const isCode = field.kind === 'text' && 'pattern' in field.schema
    const rows = Math.min(12, Math.max(field.kind === 'json' ? 3 : 1, field.text.split('\n').length))
    return (
      <textarea
        {...text}
        rows={rows}
        spellCheck={field.kind === 'text' && !isCode}
        onKeyDown={(event) => isCode && isSendKey(event) && event.preventDefault()}
        placeholder={field.kind === 'json' ? labels.json : undefined}
      />
    )
  }
  const unsigned =
    field.kind === 'number' && Number(field.schema.minimum ?? field.schema.exclusiveMinimum) >= 0
  return <input {...text} type={type} inputMode={unsigned ? 'decimal' : undefined} />
}
