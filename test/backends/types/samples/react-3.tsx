import { useInterruptForm, type InterruptHandle } from '@holdpoint/react'
import { SchemaField } from '@holdpoint/react/ui'

export function Question({ interrupt }: { interrupt: InterruptHandle }) {
  const { field, submit } = useInterruptForm(interrupt)
  return (
    <>
      <SchemaField field={field} />
      <button onClick={submit}>Send</button>
    </>
  )
}
