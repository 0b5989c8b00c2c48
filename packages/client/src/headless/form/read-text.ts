// What the text of one input means.
import { Digits, isRounded, withDigits } from '../../json/digits.ts'
import { matches } from '../../json/schema-pattern.ts'
import { validate } from '../../json/schema.ts'
import { parseJson } from '../../json/values.ts'
import type { Shape } from './shape.ts'

/** Neither field is set for an input that was left empty. */
export interface Reading {
  value?: unknown
  problem?: string
}

const fits = ({ schema }: Shape, value: unknown): boolean => validate(schema, value).length === 0

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(e[+-]?\d+)?$/i
/** "12,50" can only have a decimal comma. "1,250" could be either of two numbers. */
const DECIMAL_COMMA = /^[+-]?\d+,(\d\d?|\d{4,})$/
const GROUPED = /^[+-]?\d[\d.,'\s]*\d$/

function readNumber({ asText }: Extract<Shape, { kind: 'number' }>, text: string): Reading {
  const match = DECIMAL.exec(DECIMAL_COMMA.test(text) ? text.replace(',', '.') : text)
  if (!match) {
    if (GROUPED.test(text))
      return { problem: 'must have no thousands separator, and a point before any decimals' }
    return asText && !asText.pattern ? { value: text } : { problem: 'must be a number' }
  }
  const [, sign, whole = '', fraction, exponent = ''] = match
  const digits = `${sign === '-' ? sign : ''}${BigInt(whole)}${fraction ? `.${fraction}` : ''}${exponent}`
  if (!Number.isFinite(Number(digits))) return { problem: 'must be a number' }
  return { value: asText && isRounded(digits) ? digits : new Digits(digits) }
}

const ZONELESS = /T[\d:.]+$/

/** `example` is a value that the agent gave for this field. Pydantic's schemas do not say which fields have no zone. */
function readDateTime(shape: Shape, text: string, example: unknown): Reading {
  const utc = new Date(text).toJSON() as string | null
  if (!utc) return { value: text }
  const local = text.length === 16 ? `${text}:00` : text
  const { default: preset, examples, pattern } = shape.schema
  // Zod's date pattern has so many alternatives that the usual budget would leave it undecided.
  const mayMatch = (spelling: string) =>
    typeof pattern !== 'string' || matches(pattern, spelling, { matchSteps: 1e10 }) !== false
  const known = [example, preset, examples].flat().find((one) => typeof one === 'string')
  // A pattern may demand a precision, as Zod's does.
  const spellings = [
    utc,
    `${utc.slice(0, 19)}Z`,
    `${utc.slice(0, 16)}Z`,
    utc.replace('Z', '000Z'),
    local,
    text,
  ]
  if (known && ZONELESS.test(known)) spellings.unshift(local)
  return { value: spellings.find((spelling) => mayMatch(spelling)) ?? utc }
}

/** Space round an address or a code is a slip of the keyboard. In free text and passwords it is meant. */
function readString(shape: Shape, text: string): Reading {
  const { format, pattern } = shape.schema
  const isSlip = format !== 'password' && (format ? true : Boolean(pattern) && !fits(shape, text))
  const value = isSlip ? text.trim() : text
  if (value) return { value }
  return shape.required && !shape.nullable && fits(shape, '') ? { value } : {}
}

export function readText(shape: Shape, text: string, example: unknown): Reading {
  if (shape.kind === 'text' || shape.kind === 'date') return readString(shape, text)
  if (text.trim() === '') return {}
  if (shape.kind === 'date-time') return readDateTime(shape, text, example)
  if (shape.kind === 'number') return readNumber(shape, text.trim())
  const input = parseJson(text)
  if (input === undefined) return { problem: 'must be valid JSON' }
  return { value: withDigits(input, { input, inputText: text }) }
}
