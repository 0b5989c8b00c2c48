import { compiler, type MarkdownToJSX } from 'markdown-to-jsx/react'
import { Children, createElement, isValidElement, memo, type ReactElement, type ReactNode } from 'react'
import { Fallback } from '../fallback.tsx'
import { Image, Link } from './media.tsx'
import { sectionsOf } from './sections.ts'

function Table({ children }: { children?: ReactNode }): ReactElement {
  // It scrolls sideways when it is wide, which a keyboard can do only if it takes the focus.
  return (
    <div className="hp-table" tabIndex={0}>
      <table>{children}</table>
    </div>
  )
}

type Attributes = { style?: { textAlign?: string }; id?: string; className?: string; type?: string }

const OPTIONS: MarkdownToJSX.Options = {
  breaks: true,
  disableParsingRawHTML: true,
  disableFrontmatter: true,
  forceBlock: true,
  wrapper: null,
  overrides: { a: Link, img: Image, table: Table },
  createElement(tag, props, ...children) {
    // A strict policy refuses inline styles, and a model must choose neither the page's ids nor its classes.
    const { style, id: _id, className, ...rest } = (props ?? {}) as Attributes
    if (tag === 'input') return (props as { checked?: boolean }).checked ? '☑' : '☐'
    const language = tag === 'code' ? /language-\S+/.exec(className ?? '')?.[0] : undefined
    return createElement(
      tag as string,
      { ...rest, className: language, 'data-align': style?.textAlign },
      ...children,
    )
  },
}

const Section = memo(function Section({ text, growing }: { text: string; growing: boolean }) {
  return <>{compiler(text, { ...OPTIONS, optimizeForStreaming: growing })}</>
})

/** Markdown from a model: HTML stays text, and an image loads only if the app allows it. */
export function Markdown({ text, streaming }: { text: string; streaming: boolean }): ReactElement {
  const sections = sectionsOf(text)
  return (
    <div className="hp-markdown" dir="auto">
      {sections.map((section, index) => (
        <Fallback key={index} subject={section} fallback={<p className="hp-plain">{section}</p>}>
          <Section text={section} growing={streaming && index === sections.length - 1} />
        </Fallback>
      ))}
    </div>
  )
}

const INLINE = new Set<unknown>(['strong', 'em', 'del', 'code', Link])

function wordsOf(content: ReactNode): string {
  const words = Children.toArray(content).map((node) => {
    if (!isValidElement<{ children?: ReactNode }>(node)) return typeof node === 'string' ? node : ''
    const inner = wordsOf(node.props.children)
    return INLINE.has(node.type) ? inner : ` ${inner} `
  })
  return words.join('')
}

/** What a reader sees of `text`, without the asterisks and addresses that a screen reader would spell out. */
export function spoken(text: string): string {
  try {
    return wordsOf(compiler(text, OPTIONS)).replace(/\s+/g, ' ').trim()
  } catch {
    // Like the page, which shows as it is whatever cannot be parsed.
    return text
  }
}
