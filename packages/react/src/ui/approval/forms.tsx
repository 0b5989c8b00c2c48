// These are not <form> elements: a form submits on Enter in any field, and here that would approve.
import { jsonEqual, memberOf, type InterruptHandle } from '@holdpoint/client/internal'
import { useEffect, useId, useState, type ReactElement, type ReactNode } from 'react'
import { useInterruptForm } from '../../form/use-interrupt-form.ts'
import { AnswerButton, Button } from '../button.tsx'
import { useLabels } from '../config.tsx'
import { Disclosure } from '../disclosure.tsx'
import { SchemaField } from '../fields/schema-field.tsx'
import { isEscape, isSendKey, useFocusOnOpen } from '../focus.ts'
import { ValueBox } from '../value.tsx'
import { Changes } from './changes.tsx'
import { useCard } from './context.ts'

export function RejectForm({ handle }: { handle: InterruptHandle }): ReactElement {
  const { setMode, follow } = useCard('ApprovalActions')
  const labels = useLabels()
  const [reason, setReason] = useState('')
  const root = useFocusOnOpen<HTMLDivElement>()
  const id = useId()
  const back = () => setMode({ name: 'choose' })

  async function reject(): Promise<void> {
    const result = await follow(handle.reject({ reason: reason.trim() || undefined }))
    if (result.ok || !result.error.issues) return
    setMode({ name: 'respond', initialValue: { approved: false } })
  }

  return (
    <div ref={root} className="hp-form">
      <div className="hp-field">
        <label htmlFor={id}>{labels.rejectReason}</label>
        <textarea
          id={id}
          className="hp-input"
          rows={1}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
          onKeyDown={(event) => {
            if (isEscape(event)) back()
            if (!isSendKey(event)) return
            event.preventDefault()
            if (!event.repeat) void reject()
          }}
        />
      </div>
      <div className="hp-buttons">
        <AnswerButton variant="danger" onPress={() => void reject()}>
          {handle.kind === 'confirmation' ? labels.decline : labels.reject}
        </AnswerButton>
        <Button onClick={back}>{labels.back}</Button>
      </div>
    </div>
  )
}

/** The changes, and the whole of what would run, which can hold more than the schema has fields for. */
function Preview({ before, after }: { before: unknown; after: unknown }): ReactElement {
  const labels = useLabels()
  return (
    <>
      <Changes before={before} after={after} />
      <Disclosure summary={labels.exactArguments}>
        <ValueBox value={after} />
      </Disclosure>
    </>
  )
}

/** The form of an input request, or of the arguments that are being edited. */
export function AnswerForm({ handle, aside }: { handle: InterruptHandle; aside: ReactNode }): ReactElement {
  const { mode, setMode, follow, lastAnswer } = useCard('ApprovalActions')
  const labels = useLabels()
  const edit = mode.name === 'edit'
  const before = edit ? memberOf(lastAnswer?.payload, 'editedArgs') : lastAnswer?.payload
  const initialValue = mode.name === 'respond' ? mode.initialValue : before
  const form = useInterruptForm(handle, { edit, initialValue })
  // A form that arrives by itself leaves the focus alone.
  const opened = mode.name !== 'choose'
  const root = useFocusOnOpen<HTMLDivElement>(opened)
  const [refusals, setRefusals] = useState(0)
  const changed = edit && !jsonEqual(handle.input, form.value)

  useEffect(() => {
    if (refusals === 0) return
    root.current?.querySelector<HTMLElement>('[aria-invalid], fieldset[data-invalid]')?.focus()
  }, [refusals, root])

  function submit(): void {
    if (form.issues.length > 0) void form.submit().then(() => setRefusals((count) => count + 1))
    else void follow(edit && !changed ? handle.approve() : form.submit())
  }

  return (
    <div ref={root} className="hp-form">
      <SchemaField field={form.field} label={edit ? labels.arguments : labels.answer} />
      {!edit && form.field.kind === 'json' && handle.responseSchema && (
        <Disclosure summary={labels.schema}>
          <ValueBox value={handle.responseSchema} depth={Infinity} />
        </Disclosure>
      )}
      {edit && form.value !== undefined && <Preview before={handle.input} after={form.value} />}
      <div className="hp-buttons">
        <AnswerButton variant="primary" onPress={submit}>
          {changed ? labels.approveEdited : edit ? labels.approve : labels.submit}
        </AnswerButton>
        {opened ? (
          <Button onClick={() => setMode({ name: 'choose' })}>{labels.back}</Button>
        ) : (
          <AnswerButton onPress={() => void follow(handle.cancel())}>{labels.cancelRequest}</AnswerButton>
        )}
        {(edit || !handle.responseSchema) && form.field.kind !== 'json' && (
          <Button
            variant="quiet"
            data-aside=""
            onClick={() => {
              root.current?.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true })
              form.editAsJson()
            }}
          >
            {labels.editAsJson}
          </Button>
        )}
        {!opened && aside}
      </div>
    </div>
  )
}
