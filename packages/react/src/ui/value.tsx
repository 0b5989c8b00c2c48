import { isGroup, isUnsafe, writeJson } from '@holdpoint/client/internal'
import { useState, type ReactElement, type ReactNode } from 'react'
import { Button } from './button.tsx'
import { useLabels } from './config.tsx'
import { Visible } from './visible.tsx'

const MAX_CHARACTERS = 1000
const MAX_ITEMS = 30
/** Deeper values are shown as JSON, for which a narrow card still has room. */
const MAX_DEPTH = 3

/** The start of something long, and a button that says how long and shows the rest. */
function Clipped(props: {
  count: number
  unit: 'character' | 'item'
  children: (limit: number) => ReactNode
}): ReactElement {
  const labels = useLabels()
  const [whole, setWhole] = useState(false)
  const limit = whole ? Infinity : props.unit === 'item' ? MAX_ITEMS : MAX_CHARACTERS
  return (
    <>
      {props.children(limit)}
      {props.count > limit && (
        <Button
          data-show-all=""
          onClick={(event) => {
            event.currentTarget.parentElement
              ?.closest<HTMLElement>('[tabindex]')
              ?.focus({ preventScroll: true })
            setWhole(true)
          }}
        >
          {labels.showAll(props.count, props.unit)}
        </Button>
      )}
    </>
  )
}

/** Text that would pass for another value, or whose ends cannot be seen, needs its quotes. */
const isAmbiguous = (text: string): boolean =>
  text !== text.trim() || /^(|true|false|null|\[\]|\{\}|-?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?|".*")$/is.test(text)

function Scalar({ value }: { value: unknown }): ReactElement {
  const labels = useLabels()
  const isText = typeof value === 'string'
  const text = isText ? (isAmbiguous(value) ? `"${value}"` : value) : (writeJson(value, 2) ?? '')
  return (
    <Clipped count={text.length} unit="character">
      {(limit) => (
        <span className="hp-scalar" data-type={isText ? 'text' : 'json'}>
          <Visible text={text.slice(0, limit)} />
          {text.length > limit && '…'}
          {typeof value === 'number' && isUnsafe(value) && (
            <small className="hp-error"> {labels.mayBeRounded}</small>
          )}
        </span>
      )}
    </Clipped>
  )
}

/** Any JSON value, readably and exactly. A number may be given as its `Digits`. */
export function Value({ value, depth = 0 }: { value: unknown; depth?: number }): ReactElement {
  const entries = depth < MAX_DEPTH && (isGroup(value) || Array.isArray(value)) ? Object.entries(value) : []
  if (entries.length === 0) return <Scalar value={value} />
  return (
    <Clipped count={entries.length} unit="item">
      {(limit) =>
        Array.isArray(value) ? (
          <ol className="hp-items">
            {entries.slice(0, limit).map(([index, item]) => (
              <li key={index}>
                <Value value={item} depth={depth + 1} />
              </li>
            ))}
          </ol>
        ) : (
          <dl className="hp-members">
            {entries.slice(0, limit).map(([name, member]) => (
              <div key={name}>
                <dt>
                  <Visible text={name} />
                </dt>
                <dd>
                  <Value value={member} depth={depth + 1} />
                </dd>
              </div>
            ))}
          </dl>
        )
      }
    </Clipped>
  )
}

export function ValueBox(props: { value: unknown; depth?: number }): ReactElement {
  return (
    <div className="hp-value">
      <Value {...props} />
    </div>
  )
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="hp-section">
      <p className="hp-caption">{title}</p>
      {children}
    </div>
  )
}
