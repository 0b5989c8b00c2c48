import { compiler, RuleType, type MarkdownToJSX } from 'markdown-to-jsx/react'
import { Children, cloneElement, createElement, Fragment, isValidElement, type ReactNode } from 'react'
import { useConfig } from '../config.tsx'
import { Fallback } from '../fallback.tsx'
import { Image, Link } from '../message/media.tsx'
import { CodeBlock } from './code-block.tsx'
import { markFormulas, splitAtFormulas, unmark, type Formula, type Marked } from './maths.ts'
import { Table } from './table.tsx'

function Maths({ formula: { tex, display }, children }: { formula: Formula; children: string }): ReactNode {
  const { Math: Custom } = useConfig().components
  if (!Custom) return children
  return (
    <Fallback subject={tex} fallback={children}>
      <Custom tex={tex} display={display}>
        {children}
      </Custom>
    </Fallback>
  )
}

type Attributes = { style?: { textAlign?: string }; id?: string; className?: string; checked?: boolean }

/** The content of a list item, if it is a task. In a loose list the parser puts the box above the first paragraph. */
function taskIn(content: ReactNode[]): ReactNode[] | undefined {
  const [box, next, ...rest] = content.flat()
  if (typeof box !== 'string' || !/^[☑☐] /.test(box)) return undefined
  const isLoose = box.length === 2 && isValidElement<{ children?: ReactNode }>(next) && next.type === 'p'
  return isLoose ? [cloneElement(next, {}, box, next.props.children), ...rest] : content
}

function optionsFor(formulas: Marked[]): MarkdownToJSX.Options {
  const asText = (marked: string) => unmark(marked, formulas)
  const withFormulas = (marked: string) =>
    splitAtFormulas(marked, formulas).map((piece, index) =>
      typeof piece === 'string' ? (
        piece
      ) : (
        <Maths key={index} formula={piece}>
          {piece.source}
        </Maths>
      ),
    )
  // `optimizeForStreaming` stays off: it hides all that follows a `<` and a letter.
  return {
    breaks: true,
    disableParsingRawHTML: true,
    disableFrontmatter: true,
    forceBlock: true,
    wrapper: null,
    overrides: { a: Link, img: Image, table: Table },
    renderRule(next, node, _renderChildren, { key }) {
      if (node.type === RuleType.codeBlock)
        return (
          <CodeBlock
            key={key}
            code={asText(node.text)}
            language={node.lang ? asText(node.lang) : undefined}
          />
        )
      if (node.type === RuleType.codeInline) return <code key={key}>{asText(node.text)}</code>
      if (node.type === RuleType.image)
        return <Image key={key} src={node.target ?? ''} alt={asText(node.alt ?? '')} />
      if (node.type === RuleType.text && formulas.length > 0)
        return <Fragment key={key}>{withFormulas(node.text)}</Fragment>
      return next()
    },
    createElement(tag, props, ...children) {
      // A strict policy refuses inline styles, and a model must choose neither the page's ids nor its classes.
      const { style, id: _id, className: _className, ...rest } = (props ?? {}) as Attributes
      // The parser's own `==mark==` would take the signs out of `x==1 and y==2`.
      if (tag === 'mark') return createElement(Fragment, { key: props?.key }, '==', ...children, '==')
      if (tag === 'input') return rest.checked ? '☑' : '☐'
      const task = tag === 'li' && taskIn(children)
      if (task) return createElement('li', { ...rest, 'data-task': '' }, ...task)
      return createElement(tag as string, { ...rest, 'data-align': style?.textAlign }, ...children)
    },
  }
}

/** The blocks of a text. What cannot be parsed is shown as it is. */
export function compile(text: string): ReactNode[] {
  try {
    const { marked, formulas } = markFormulas(text)
    return Children.toArray(compiler(marked, optionsFor(formulas)))
  } catch {
    return [
      <p key="plain" className="hp-plain">
        {text}
      </p>,
    ]
  }
}
