import { preloaded } from '#markdown'
import { useState, type ReactElement } from 'react'
import { Fallback } from '../fallback.tsx'
import { onDemand, type Loaded } from '../on-demand.ts'
import { useHydrated } from '../time.tsx'
import type * as Renderer from './renderer.tsx'

export interface MarkdownProps {
  text: string
  /** More is coming, so bold text or code that is not closed yet is drawn as if it were. */
  streaming?: boolean
}

export const useRenderer: () => Loaded<typeof Renderer> = onDemand(() => import('../deferred.ts'), preloaded)

/** React leaves the content of a hydrated element alone for as long as this same object is its HTML. */
const SERVER_HTML = { __html: '' }

/** Markdown from a model: HTML stays text, and an image loads only if the app allows it. */
export function Markdown({ text, streaming = false }: MarkdownProps): ReactElement {
  const { module: renderer } = useRenderer()
  const [serverText] = useState(useHydrated() ? undefined : text)
  if (!renderer && text === serverText) {
    return (
      <div
        key="server"
        className="hp-markdown"
        dir="auto"
        suppressHydrationWarning
        dangerouslySetInnerHTML={SERVER_HTML}
      />
    )
  }
  const plain = <p className="hp-plain">{text}</p>
  return (
    <div className="hp-markdown" dir="auto">
      <Fallback subject={text} fallback={plain}>
        {renderer ? <renderer.Blocks text={text} streaming={streaming} /> : plain}
      </Fallback>
    </div>
  )
}
