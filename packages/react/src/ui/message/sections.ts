const MIN_LENGTH = 1500
const FENCE = /^\s*(`{3,}|~{3,})(.*)/
/** A line that cannot belong to the list, quotation or indented code before it. */
const FRESH_START = /^[^\s>*+\-\d]|^\*\*/
const DEFINITION = /^ {0,3}\[[^\]\n]+\]:/m

/** Cuts long Markdown between blocks, so that a new token parses the last section alone. */
export function sectionsOf(text: string): string[] {
  // A link's definition reaches across the whole text.
  if (text.length < MIN_LENGTH || DEFINITION.test(text)) return [text]
  const sections: string[] = []
  let start = 0
  let offset = 0
  let openFence: string | undefined
  let afterBlank = false
  for (const line of text.split('\n')) {
    if (!openFence && afterBlank && offset - start >= MIN_LENGTH && FRESH_START.test(line)) {
      sections.push(text.slice(start, offset))
      start = offset
    }
    const [, fence, info = ''] = FENCE.exec(line) ?? []
    if (!openFence) openFence = info.includes('`') ? undefined : fence
    else if (fence?.startsWith(openFence) && info.trim() === '') openFence = undefined
    afterBlank = line.trim() === ''
    offset += line.length + 1
  }
  return [...sections, text.slice(start)]
}
