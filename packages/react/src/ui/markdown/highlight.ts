import { parse, type ParsedToken } from 'sugar-high/core'
import { lang, languages } from 'sugar-high/lang'

/** The tokens of `code`, or nothing if the language is unknown. Their values, joined, are always `code`. */
export function tokensOf(code: string, language: string): ParsedToken[] | undefined {
  const id = lang(language)
  const config = languages.find((known) => known.id === id)?.config
  if (!id) return undefined
  const newline: ParsedToken = { type: 'break', value: '\n' }
  const tokens = parse(code, config).lines.flatMap((line, index) =>
    index ? [newline, ...line.tokens] : line.tokens,
  )
  const covered = tokens.map(({ value }) => value).join('')
  return code.startsWith(covered)
    ? [...tokens, { type: 'space', value: code.slice(covered.length) }]
    : undefined
}
