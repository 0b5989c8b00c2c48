import { HoldpointChat } from './element.ts'

export { HoldpointChat }
export type { HoldpointEvents } from './events.ts'
export type { ElementOptions } from './options.ts'

// A server that renders the page has no registry, and a page may load this file twice.
if ('customElements' in globalThis && !customElements.get('holdpoint-chat')) {
  customElements.define('holdpoint-chat', HoldpointChat)
}
