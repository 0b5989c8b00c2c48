import { options } from 'preact'

/** The data attributes whose values are parts too, since `::part()` cannot select by attribute. */
const STATES = ['data-variant', 'data-status', 'data-role']

/**
 * Names each element for `::part()` after its class: `hp-button` with `data-variant="primary"` is
 * `::part(button primary)`. This copy of Preact is the element's own, so the hook reaches no other app.
 */
export function exposeParts(): void {
  const next = options.vnode?.bind(options)
  options.vnode = (vnode) => {
    const props = vnode.props as Record<string, unknown>
    const { className } = props
    if (typeof vnode.type === 'string' && typeof className === 'string') {
      const states = STATES.map((name) => props[name]).filter((value) => typeof value === 'string')
      props.part = [className.replaceAll('hp-', ''), ...states].join(' ')
    }
    next?.(vnode)
  }
}
