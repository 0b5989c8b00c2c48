import type { ToolView } from '@holdpoint/react/ui'
import { useLayoutEffect, useMemo, useRef } from 'react'
import type { DomToolView } from './options.ts'

// The same function must give the same component, or each render would mount the view anew.
const components = new WeakMap<DomToolView, ToolView>()

function componentOf(draw: DomToolView): ToolView {
  const known = components.get(draw)
  if (known) return known
  const DomView: ToolView = ({ input, output, partialOutput, state, toolCallId }) => {
    const holder = useRef<HTMLDivElement>(null)
    // Drawn during the render, so that a view that throws gives way to the plain arguments.
    const content = useMemo(
      () => draw({ input, output, partialOutput, state, toolCallId }),
      [input, output, partialOutput, state, toolCallId],
    )
    useLayoutEffect(() => holder.current?.replaceChildren(content), [content])
    return <div ref={holder} className="hp-tool-view" />
  }
  components.set(draw, DomView)
  return DomView
}

export const reactToolViews = (views: Record<string, DomToolView> = {}): Record<string, ToolView> =>
  Object.fromEntries(Object.entries(views).map(([name, draw]) => [name, componentOf(draw)]))
