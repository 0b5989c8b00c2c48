import { useChatSelector, useInbox } from '@holdpoint/react'
import { useEffect, type ReactElement } from 'react'
import { useLedger } from './api.ts'

const dollars = new Intl.NumberFormat('en-US', { style: 'currency', currency: 'USD' })

/** What the tools really did, read from the server's database. */
export function Ledger(): ReactElement {
  const { data, error, refetch } = useLedger()
  const progress = useChatSelector(({ status, runs, state }) => ({ status, runs, state }))
  const waiting = useInbox().items.length
  useEffect(() => void refetch(), [refetch, progress, waiting])

  return (
    <section className="ledger" aria-label="Ledger">
      <h2>Ledger</h2>
      {error && <p role="alert">The ledger cannot be read just now.</p>}
      {!error && data?.entries.length === 0 && <p>Empty. A row appears here only when a tool really runs.</p>}
      <ul>
        {data?.entries.map(({ id, kind, reference, amount, note }) => (
          <li key={id} data-kind={kind}>
            <span>
              <strong>{kind}</strong> {reference}
            </span>{' '}
            <span className="amount">{amount !== null && dollars.format(amount)}</span>{' '}
            <span className="note">{note}</span>
          </li>
        ))}
      </ul>
    </section>
  )
}
