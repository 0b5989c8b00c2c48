// To Markdown, the backslashes, stars and underscores of TeX are markup. So each formula is swapped for a
// numbered mark before the text is parsed. A single dollar sign is left alone, since it is usually money.

export interface Formula {
  /** As it was written, with its delimiters. */
  source: string
  tex: string
  display: boolean
}

/** What a mark stands for: a formula, or text that must not be read as markup. */
export type Marked = Formula | string

// Unicode reserves these two code points for a program's own use.
const MARK = /\uFDD0(\d+)\uFDD1/g
/** Within one paragraph, and across no code. The cap keeps a text full of openers cheap. */
const BODY = String.raw`((?:(?!\n\s*\n)[^\x60]){1,2000}?)`
// Dollars are also price ranges. So a longer run of them is no delimiter, an opener is not the end of a table's
// cell, and only an opener that starts its line reaches into the next.
const DOLLAR_LINES = String.raw`(^[ \t>]*)\$\$(?!\$| +\| )((?:(?!\n\s*\n|\$\$)[^\x60]){1,2000})\$\$(?!\$)`
const DOLLAR_LINE = String.raw`\$\$(?! +\| )((?:(?!\$\$)[^\x60\n]){1,2000})\$\$(?!\$)`
const ADDRESS_OR_FORMULA = new RegExp(
  String.raw`\]\(\S*|\\\\|\\\(${BODY}\\\)|\\\[${BODY}\\\]|${DOLLAR_LINES}|\${3,}|${DOLLAR_LINE}`,
  'gm',
)
/** Without one of these, `\[1\]` is a pair of escaped brackets, and `$$ or $$$` a price range. */
const TEX_SIGN = /[\\^_=+<>\n]|[\w)]\*[\w(]/
/** Stars between digits multiply, or mask a card's number. */
const ADDRESS_OR_STARS = /(?:\]\(|\]: *|:\/\/|www\.)\S*|(\d)(\*+)(?=\d)/g

export function markFormulas(text: string): { marked: string; formulas: Marked[] } {
  const formulas: Marked[] = []
  const mark = (piece: Marked) => `\uFDD0${formulas.push(piece) - 1}\uFDD1`
  if (text.includes('\uFDD0')) return { marked: text, formulas }
  const marked = text
    .replace(
      ADDRESS_OR_FORMULA,
      (match, inline?: string, square?: string, indent: string = '', lines?: string, line?: string) => {
        const block = square ?? lines ?? line
        const tex = inline ?? (block && TEX_SIGN.test(block) ? block : undefined)
        if (tex === undefined) return match
        const source = match.slice(indent.length)
        return indent + mark({ source, tex: tex.trim(), display: inline === undefined })
      },
    )
    .replace(ADDRESS_OR_STARS, (match, digit: string, stars?: string) =>
      stars ? digit + mark(stars) : match,
    )
  return { marked, formulas }
}

/** The plain stretches of marked text, with the formulas between them. */
export const splitAtFormulas = (marked: string, formulas: Marked[]): Marked[] =>
  formulas.length === 0
    ? [marked]
    : marked.split(MARK).map((piece, index) => (index % 2 ? (formulas[Number(piece)] ?? '') : piece))

/** For code and attributes, where a formula is only text. */
export const unmark = (marked: string, formulas: Marked[]): string =>
  splitAtFormulas(marked, formulas)
    .map((piece) => (typeof piece === 'string' ? piece : piece.source))
    .join('')
