export interface Section {
  text: string
  /** The section starts inside the list or the table that the one before it ends with. */
  continues?: boolean
  /** The first two lines of that table. */
  tableHead?: string
  /** The section ends inside a fenced block of code. */
  inCode?: boolean
}

const MIN_LENGTH = 1500
const FENCE = /^\s*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}|~{3,})(.*)/
/** A line that cannot belong to the list, quotation or indented code before it. */
const FRESH_START = /^[^\s>*+\-\d]|^\*\*/
const DEFINITION = /^ {0,3}\[[^\]\n]+\]:/
const ITEM = /^(?:([-*+])|\d{1,9}([.)])) +(?![-* ]*$)/
const TABLE_RULE = /^(?=.*-)[-:|][-:| \t\r]*$/

const isRow = (line: string): boolean => line.includes('|') && !/^[\s>#]/.test(line) && !ITEM.test(line)

/** Cuts long Markdown between blocks, list items and table rows, so that a new token parses one section. */
export function sectionsOf(text: string): Section[] {
  const sections: Section[] = []
  let current: Omit<Section, 'text'> = {}
  let start = 0
  let offset = 0
  let previous = ''
  let openFence: string | undefined
  let listMarker: string | undefined
  let tableHead: string | undefined
  let hasDefinition = false

  function cut(next: typeof current): void {
    if (offset - start < MIN_LENGTH) return
    sections.push({ ...current, text: text.slice(start, offset) })
    current = next
    start = offset
  }

  function readProse(line: string): void {
    hasDefinition ||= DEFINITION.test(line)
    const item = ITEM.exec(line)
    const marker = item?.[1] ?? item?.[2]
    if (!isRow(line)) tableHead = undefined
    if (tableHead) cut({ continues: true, tableHead })
    else if (marker && marker === listMarker) cut({ continues: true })
    else if (previous.trim() === '' && FRESH_START.test(line)) cut({})
    else if (TABLE_RULE.test(line) && line.includes('|') && isRow(previous))
      tableHead = `${previous}\n${line}\n`
    if (/^\S/.test(line)) listMarker = marker
  }

  for (const line of text.split('\n')) {
    const [, fence, info = ''] = FENCE.exec(line) ?? []
    if (!openFence) {
      readProse(line)
      openFence = info.includes('`') ? undefined : fence
    } else if (fence && line.trimStart().startsWith(openFence) && info.trim() === '') openFence = undefined
    previous = line
    offset += line.length + 1
  }
  const inCode = openFence !== undefined
  // A link's definition reaches across the whole text.
  return hasDefinition ? [{ text, inCode }] : [...sections, { ...current, text: text.slice(start), inCode }]
}
