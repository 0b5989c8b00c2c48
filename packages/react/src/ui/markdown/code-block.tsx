import { memo, type ReactElement, type ReactNode } from 'react'
import { useConfig, useLabels } from '../config.tsx'
import { CopyButton } from '../copy-button.tsx'
import { Fallback } from '../fallback.tsx'
import { onDemand } from '../on-demand.ts'

interface Props {
  code: string
  language?: string
}

const useHighlighter = onDemand(() => import('./highlight.ts'))
const COLOURED = new Set(['keyword', 'string', 'class', 'property', 'entity', 'comment'])
const STRETCH_LENGTH = 1500

/** Long code in stretches of whole lines, so that a new token colours and lays out the last one alone. */
function stretchesOf(code: string): string[] {
  const stretches: string[] = []
  for (let start = 0; start < code.length;) {
    // Each is coloured by itself, so it ends where a comment or a string is least likely to be open.
    const from = start + STRETCH_LENGTH
    const gap = code.slice(from, from + STRETCH_LENGTH).search(/\n\n\S/)
    const end = gap >= 0 ? from + gap + 2 : code.indexOf('\n', from + STRETCH_LENGTH) + 1 || code.length
    stretches.push(code.slice(start, end))
    start = end
  }
  return stretches
}

const Stretch = memo(function Stretch({ code, language }: Props): ReactNode {
  // One endless line, such as minified code, would be coloured anew for each token.
  const wanted = language !== undefined && code.length < 4 * STRETCH_LENGTH
  const { module: highlighter } = useHighlighter(wanted)
  const tokens = wanted ? highlighter?.tokensOf(code, language) : undefined
  if (!tokens) return code
  const pieces: ReactNode[] = []
  let plain = ''
  for (const { type, value } of tokens) {
    if (COLOURED.has(type)) {
      pieces.push(
        plain,
        <span key={pieces.length} data-token={type}>
          {value}
        </span>,
      )
      plain = ''
    } else plain += value
  }
  return [...pieces, plain]
})

export function CodeBlock({ code, language }: Props): ReactElement {
  const { Code: Custom } = useConfig().components
  const labels = useLabels()
  const standard = (
    <div className="hp-code">
      <div className="hp-code-header">
        <span>{language}</span>
        <CopyButton label={labels.copyCode} getText={() => code} />
      </div>
      <pre dir="ltr">
        <code className={language && `language-${language.split(/\s/)[0]}`}>
          {stretchesOf(code).map((stretch, index) => (
            <span key={index}>
              <Fallback subject={stretch} fallback={stretch}>
                <Stretch code={stretch} language={language} />
              </Fallback>
            </span>
          ))}
        </code>
      </pre>
    </div>
  )
  if (!Custom) return standard
  return (
    <Fallback subject={code} fallback={standard}>
      <Custom code={code} language={language}>
        {standard}
      </Custom>
    </Fallback>
  )
}
