// All that needs the Markdown parser. A browser loads it as a chunk of its own.
import {
  Children,
  cloneElement,
  Fragment,
  isValidElement,
  useState,
  type ReactElement,
  type ReactNode,
} from 'react'
import { Link } from '../message/media.tsx'
import { compile } from './compile.tsx'
import { sectionsOf, type Section } from './sections.ts'
import { Table, type TableProps } from './table.tsx'

const LONG_TABLE_SECTIONS = 8

type Parent = ReactElement<TableProps & { code?: string }>
const isParent = (node: ReactNode): node is Parent => isValidElement(node)

/** Closes the code or bold text that the last line has opened, so that its markers do not flash by. */
function closeOpenMarks(text: string): string {
  const line = text.slice(text.lastIndexOf('\n') + 1)
  const outsideCode = line.replace(/`[^`]*`/g, 'code')
  if (outsideCode.includes('`'))
    return /(^|\s)`[^`]+$/.test(outsideCode) && !line.includes('``') ? `${text}\`` : text
  return /(^|\s)\*\*[^\s*][^*]*$/.test(outsideCode) ? `${text.trimEnd()}**` : text
}

function compileSection({ text, tableHead }: Section): ReactNode[] {
  const rows = tableHead === undefined ? [] : compile(tableHead + text)
  return isParent(rows[0]) && rows[0].type === Table ? rows : compile(text)
}

/** What a continued list or table adds to its first part. */
const additionsOf = ({ type, props }: Parent): ReactNode =>
  type === Table
    ? Children.toArray(props.children).filter((child) => isParent(child) && child.type === 'tbody')
    : props.children

/** Puts the sections' blocks in a row, with the parts of each list and table together again. */
function join(sections: { continues?: boolean; nodes: ReactNode[] }[], streaming: boolean): ReactNode {
  const blocks: { node: ReactNode; added: ReactNode[] }[] = []
  for (const { continues, nodes } of sections) {
    for (const node of nodes) {
      const last = continues && node === nodes[0] ? blocks.at(-1) : undefined
      if (last && isParent(last.node) && isParent(node) && last.node.type === node.type)
        last.added.push(<Fragment key={last.added.length}>{additionsOf(node)}</Fragment>)
      else blocks.push({ node, added: [] })
    }
  }
  return blocks.map(({ node, added }, index) => {
    if (added.length === 0 || !isParent(node)) return <Fragment key={index}>{node}</Fragment>
    const grows = streaming && index === blocks.length - 1
    const props =
      node.type === Table ? { keepColumnWidths: grows && added.length >= LONG_TABLE_SECTIONS } : {}
    return <Fragment key={index}>{cloneElement(node, props, node.props.children, added)}</Fragment>
  })
}

type Compiled = Section & { nodes: ReactNode[] }

/** An unchanged section keeps its elements, and React skips an element that it has drawn before. */
function createCachingCompiler(): (sections: Section[]) => Compiled[] {
  let compiled: Compiled[] = []
  return (sections) =>
    (compiled = sections.map((section, index) => {
      const known = compiled[index]
      const same = known?.text === section.text && known.tableHead === section.tableHead
      return { ...section, nodes: same ? known.nodes : compileSection(section) }
    }))
}

export function Blocks({ text, streaming }: { text: string; streaming: boolean }): ReactNode {
  const [compileAll] = useState(createCachingCompiler)
  const sections = sectionsOf(text)
  const last = sections.at(-1)
  if (last && streaming && !last.inCode) last.text = closeOpenMarks(last.text)
  return join(compileAll(sections), streaming)
}

const INLINE = new Set<unknown>(['strong', 'em', 'del', 'code', Link, Fragment])

function wordsOf(content: ReactNode): string {
  const words = Children.toArray(content).map((node) => {
    if (!isParent(node)) return typeof node === 'string' ? node : ''
    const inner = node.props.code ?? wordsOf(node.props.children)
    return INLINE.has(node.type) ? inner : ` ${inner} `
  })
  return words.join('')
}

/** What a reader sees of `text`, without the asterisks and addresses that a screen reader would spell out. */
export const spoken = (text: string): string => wordsOf(compile(text)).replace(/\s+/g, ' ').trim()
