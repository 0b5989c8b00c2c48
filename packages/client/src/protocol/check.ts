// The parts from which shapes.ts builds the protocol's tables. `@ag-ui/core/schemas` does this job in 95 kB.
import { isObject } from '../json/values.ts'

export interface Fault {
  /** Material of a later protocol is `unknown`, and no breach. `null` stood in an optional field. */
  kind: 'unknown' | 'missing' | 'invalid' | 'null'
  /** A JSON pointer. It grows as the fault travels up, so that clean values pay nothing for it. */
  path: string
}

type Fields = Record<string, unknown>

/**
 * Returns the value itself if it is clean, a copy without its faults if it can do without them, and
 * `undefined` otherwise. `holder` is the object in which the value stands.
 */
export type Shape = (value: unknown, faults: Fault[], holder?: Fields) => unknown

function fail(faults: Fault[], kind: Fault['kind']): undefined {
  faults.push({ kind, path: '' })
}

const reject: Shape = (value, faults) => fail(faults, value === undefined ? 'missing' : 'invalid')

function placeUnder(key: string | number, faults: Fault[], from: number): void {
  for (let i = from; i < faults.length; i++) faults[i]!.path = `/${key}${faults[i]!.path}`
}

export const when =
  (test: (value: unknown) => boolean): Shape =>
  (value, faults) =>
    test(value) ? value : reject(value, faults)

export const string: Shape = (value, faults) => (typeof value === 'string' ? value : reject(value, faults))

export const exactly = (...allowed: unknown[]): Shape => when((value) => allowed.includes(value))

/** A set of strings to which a later protocol may add. */
export const oneOf =
  (...known: unknown[]): Shape =>
  (value, faults) =>
    known.includes(value)
      ? value
      : typeof value === 'string'
        ? fail(faults, 'unknown')
        : reject(value, faults)

/** A list that does without the elements that fail. An `atomic` one can spare only unknown elements. */
export const list =
  (element: Shape, atomic?: boolean): Shape =>
  (value, faults) => {
    if (!Array.isArray(value)) return reject(value, faults)
    const first = faults.length
    let kept: unknown[] | undefined
    for (let i = 0; i < value.length; i++) {
      const from = faults.length
      const checked = element(value[i], faults)
      placeUnder(i, faults, from)
      if (checked !== value[i] || checked === undefined) kept ??= value.slice(0, i)
      if (checked !== undefined) kept?.push(checked)
    }
    if (atomic && kept && faults.slice(first).some((fault) => fault.kind !== 'unknown')) return undefined
    return kept ?? value
  }

/** An object with these fields. Any other is stripped, unless the object is `open`. */
export function object(
  required: Record<string, Shape>,
  optional: Record<string, Shape> = {},
  open?: boolean,
): Shape {
  const requiredKeys = Object.keys(required)
  const fields = new Map<string, { shape: Shape; isRequired: boolean }>()
  for (const [key, shape] of Object.entries({ ...optional, ...required })) {
    fields.set(key, { shape, isRequired: key in required })
  }
  const check: Shape = (value, faults) => {
    if (!isObject(value)) return reject(value, faults)
    const first = faults.length
    let result = value
    let seen = 0
    let usable = 0
    for (const key in value) {
      const found = value[key]
      const field = fields.get(key)
      if (!field?.isRequired && (found === undefined || (open && !field))) continue
      const from = faults.length
      let checked
      if (field && (field.isRequired || found !== null)) checked = field.shape(found, faults, value)
      else fail(faults, field ? 'null' : 'unknown')
      if (field?.isRequired) {
        seen++
        if (checked !== undefined) usable++
      }
      placeUnder(key, faults, from)
      if (checked === found) continue
      if (result === value) result = { ...value }
      if (checked === undefined) delete result[key]
      else result[key] = checked
    }
    if (seen === requiredKeys.length) return usable === seen ? result : undefined
    // Start again with the absent keys spelled out, so that their shapes can complain or mend.
    faults.length = first
    return check({ ...Object.fromEntries(requiredKeys.map((key) => [key, undefined])), ...value }, faults)
  }
  return check
}

/** One of several objects, told apart by the field `tag`. `members` gives the required and optional fields. */
export function union(
  tag: string,
  members: Record<string, [required?: Record<string, Shape>, optional?: Record<string, Shape>]>,
  shared: Record<string, Shape> = {},
  open?: boolean,
): Shape {
  const shapes = new Map<unknown, Shape>()
  for (const [name, [required, optional]] of Object.entries(members)) {
    shapes.set(name, object({ [tag]: string, ...required }, { ...shared, ...optional }, open))
  }
  const stranger = object({ [tag]: oneOf() }, {}, true)
  return (value, faults) => (shapes.get((value as Fields | undefined)?.[tag]) ?? stranger)(value, faults)
}

/** For what is too valuable to lose: where `shape` finds nothing usable, the fault stands and `mend` fills in. */
export const mended =
  (shape: Shape, mend: (found: unknown, holder: Fields) => unknown): Shape =>
  (value, faults, holder) =>
    shape(value, faults, holder) ?? shape(mend(value, holder!), [], holder)

/** Whether a value has a shape exactly, with nothing to strip or mend. */
export const conforms = (value: unknown, shape: Shape): boolean =>
  value !== undefined && shape(value, []) === value

export const describe = ({ kind, path }: Fault, subject: string): string =>
  `${subject}${path && `: ${path}`} is ${kind}.`
