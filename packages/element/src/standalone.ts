// holdpoint-element.js. It holds its own copy of the client, so what a page gives it must come from that copy.
export { ChatError, httpTransport, serverTransport } from '@holdpoint/client'
export * from './index.ts'
