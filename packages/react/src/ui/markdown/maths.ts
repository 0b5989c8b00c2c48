// To Markdown, the backslashes, stars and underscores of TeX are markup. So each formula is swapped for a
// numbered mark before the text is parsed. A single dollar sign is left alone, since it is usually money.

export interface Formula {
  /** As it was written, with its delimiters. */
  source: string
  tex: string
  display: boolean
}

// Unicode reserves these two code points for a program's own use.
const MARK = /\uFDD0(\d+)\uFDD1/g
/** Within one paragraph, and across no code. The cap keeps a text full of openers cheap. */
const BODY = String.raw`((?:(?!\n\s*\n)[^\x60]){1,2000}?)`
const ADDRESS_OR_FORMULA = new RegExp(
  String.raw`\]\(\S*|\\\\|\\\(${BODY}\\\)|\\\[${BODY}\\\]|\$\$${BODY}\$\$`,
  'g',
)
/** Without one of these, `\[1\]` is a pair of escaped brackets, and `$$ or $$$` a price range. */
const TEX_SIGN = /[\\^_=+<>\n]/

export function markFormulas(text: string): { marked: string; formulas: Formula[] } {
  const formulas: Formula[] = []
  if (text.includes('\uFDD0')) return { marked: text, formulas }
  const marked = text.replace(
    ADDRESS_OR_FORMULA,
    (source, inline?: string, square?: string, dollars?: string) => {
      const block = square ?? dollars
      const tex = inline ?? (block && TEX_SIGN.test(block) ? block : undefined)
      if (tex === undefined) return source
      return `\uFDD0${formulas.push({ source, tex: tex.trim(), display: inline === undefined }) - 1}\uFDD1`
    },
  )
  return { marked, formulas }
}

/** The plain stretches of marked text, with the formulas between them. */
export const splitAtFormulas = (marked: string, formulas: Formula[]): (string | Formula)[] =>
  formulas.length === 0
    ? [marked]
    : marked.split(MARK).map((piece, index) => (index % 2 ? (formulas[Number(piece)] ?? '') : piece))

/** For code and attributes, where a formula is only text. */
export const unmark = (marked: string, formulas: Formula[]): string =>
  splitAtFormulas(marked, formulas)
    .map((piece) => (typeof piece === 'string' ? piece : piece.source))
    .join('')
