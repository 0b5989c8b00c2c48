// These are not <form> elements: a form submits on Enter in any field, and here that would approve.
import { jsonEqual, memberOf, withDigits, type InterruptHandle } from '@holdpoint/client/internal'
import { useEffect, useId, useState, type ReactElement, type ReactNode } from 'react'
import { useInterruptForm } from '../../form/use-interrupt-form.ts'
import { useDraftValue } from '../../use-card-drafts.ts'
import { useLabels } from '../config.tsx'
import { Disclosure } from '../disclosure.tsx'
import { SchemaField } from '../fields/schema-field.tsx'
import { isEscape, isSendKey, useFocusOnOpen } from '../focus.ts'
import { Section, Value, ValueBox } from '../value.tsx'
import { CardButton, ModeButton } from './buttons.tsx'
import { Changes } from './changes.tsx'
import { useCard } from './context.ts'
import { needsMoreFields, partialDenial } from './decision.ts'

export function RejectForm({ handle }: { handle: InterruptHandle }): ReactElement {
  const { drafts, modeChosenHere, setMode, press } = useCard('ApprovalActions')
  const labels = useLabels()
  const reason = useDraftValue(drafts, () => drafts.get(handle.key, 'reason')) ?? ''
  const root = useFocusOnOpen<HTMLDivElement>(modeChosenHere)
  const id = useId()
  const back = () => setMode({ name: 'choose' })

  async function reject(): Promise<void> {
    const given = reason.trim() || undefined
    const result = await press(() => handle.reject({ reason: given }))
    if (needsMoreFields(result)) setMode({ name: 'respond', ...partialDenial(handle, given) })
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
          onChange={(event) => drafts.set(handle.key, 'reason', event.target.value || undefined)}
          onKeyDown={(event) => {
            if (!isEscape(event) && !isSendKey(event)) return
            event.preventDefault()
            if (isEscape(event)) back()
            else if (!event.repeat) void reject()
          }}
        />
      </div>
      <div className="hp-buttons">
        <CardButton variant="danger" onPress={() => void reject()}>
          {handle.kind === 'confirmation' ? labels.decline : labels.reject}
        </CardButton>
        <ModeButton onPress={back}>{labels.back}</ModeButton>
      </div>
    </div>
  )
}

/** The changes, and the whole of what would run, which can hold more than the schema has fields for. */
function Preview({ handle, editedArgs }: { handle: InterruptHandle; editedArgs: unknown }): ReactElement {
  const labels = useLabels()
  const after = withDigits(editedArgs, handle)
  return (
    <>
      <Changes before={withDigits(handle.input, handle)} after={after} />
      <Disclosure summary={labels.exactArguments}>
        <ValueBox value={after} />
      </Disclosure>
    </>
  )
}

/** The form of an input request, or of the arguments that are being edited. */
export function AnswerForm({ handle, aside }: { handle: InterruptHandle; aside: ReactNode }): ReactElement {
  const { mode, modeChosenHere, setMode, press, lastAnswer } = useCard('ApprovalActions')
  const labels = useLabels()
  const edit = mode.name === 'edit'
  // Where several people must give the same value, the form starts from the one that has votes.
  const before = edit
    ? memberOf(lastAnswer?.payload, 'editedArgs')
    : (handle.edits?.at(-1)?.input ?? lastAnswer?.payload)
  const initialValue = mode.name === 'respond' ? mode.initialValue : before
  const form = useInterruptForm(handle, { edit, initialValue })
  // A form that arrives by itself leaves the focus alone.
  const opened = mode.name !== 'choose'
  const root = useFocusOnOpen<HTMLDivElement>(opened && modeChosenHere)
  const [refusals, setRefusals] = useState(0)
  const editedArgs = edit ? form.value : handle.canEdit ? memberOf(form.value, 'editedArgs') : undefined
  const changed = edit && !jsonEqual(withDigits(handle.input, handle), withDigits(editedArgs, handle))

  const reason = mode.name === 'respond' && memberOf(form.value, 'approved') === false && mode.reason

  useEffect(() => {
    if (refusals === 0) return
    root.current?.querySelector<HTMLElement>('[aria-invalid], fieldset[data-invalid]')?.focus()
  }, [refusals, root])

  async function submit(): Promise<void> {
    if (form.issues.length > 0) return form.submit().then(() => setRefusals((count) => count + 1))
    const result = await press(
      reason
        ? () => handle.reject({ reason, fields: form.value })
        : edit && !changed
          ? handle.approve
          : form.submit,
    )
    if (!edit || !needsMoreFields(result)) return undefined
    return setMode({
      name: 'respond',
      initialValue: { approved: true, editedArgs: changed ? editedArgs : undefined },
    })
  }

  return (
    <div ref={root} className="hp-form">
      <SchemaField field={form.field} label={edit ? labels.arguments : labels.answer} />
      {!edit && form.field.kind === 'json' && handle.responseSchema && (
        <Disclosure summary={labels.schema}>
          <ValueBox value={handle.responseSchema} depth={Infinity} />
        </Disclosure>
      )}
      {reason && (
        <Section title={labels.reason}>
          <Value value={reason} />
        </Section>
      )}
      {editedArgs !== undefined && editedArgs !== null && <Preview handle={handle} editedArgs={editedArgs} />}
      <div className="hp-buttons">
        <CardButton variant="primary" onPress={() => void submit()}>
          {changed ? labels.approveEdited : edit ? labels.approve : labels.submit}
        </CardButton>
        {opened ? (
          <ModeButton onPress={() => setMode({ name: 'choose' })}>{labels.back}</ModeButton>
        ) : (
          <CardButton onPress={() => void press(handle.cancel)}>{labels.cancelRequest}</CardButton>
        )}
        {(edit || !handle.responseSchema) && form.field.kind !== 'json' && (
          <ModeButton
            variant="quiet"
            data-aside=""
            onPress={() => {
              root.current?.closest<HTMLElement>('[tabindex]')?.focus({ preventScroll: true })
              form.editAsJson()
              if (form.issues.length > 0) setRefusals((count) => count + 1)
            }}
          >
            {labels.editAsJson}
          </ModeButton>
        )}
        {!opened && aside}
      </div>
    </div>
  )
}
