import { HoldpointChat } from './element.ts'
// For its declarations, which give `addEventListener` the types of the events.
import './events.ts'

export { HoldpointChat }
export type { ElementOptions } from './options.ts'

// A server that renders the page has no registry, and a page may load this file twice.
if ('customElements' in globalThis && !customElements.get('holdpoint-chat')) {
  customElements.define('holdpoint-chat', HoldpointChat)
}
