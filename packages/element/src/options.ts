import {
  httpTransport,
  serverTransport,
  type ClientOptions,
  type ChatSnapshot,
  type HttpTransportOptions,
  type Message,
  type ToolCallPart,
  type Transport,
} from '@holdpoint/client'

type Suggestion = string | { label: string; text: string }
type Word = string | ((...values: never[]) => string)

/** Draws one tool's call. A string is shown as text. */
export type DomToolView = (
  call: Pick<ToolCallPart, 'input' | 'output' | 'partialOutput' | 'state'> & { toolCallId?: string },
) => Node | string

/** What `<Chat />` takes, in a form that needs no React. */
export interface ElementUiOptions {
  labels?: Record<string, Word | Record<string, Word>>
  /** A view for each tool name, in place of the list of its arguments. */
  tools?: Record<string, DomToolView>
  /** Whether an image may load from `url`. Default: none may. */
  allowImage?: (url: string) => boolean
  /** The files that may be attached, as in `<input accept>`. */
  accept?: string
  maxFileBytes?: number
  /** Messages that one press sends. A list is for an empty thread; a function is also asked after each reply. */
  suggestions?: Suggestion[] | ((snapshot: ChatSnapshot) => Suggestion[] | undefined)
  /** Puts rating buttons under each turn. */
  onFeedback?: (feedback: {
    rating: 'good' | 'bad' | undefined
    threadId: string
    messages: Message[]
  }) => unknown
}

/** The client's options, and two groups more. The attributes win over `transport` and `threadId`. */
export interface ElementOptions extends ClientOptions {
  /** For the transport that `url` or `server` makes: headers, credentials and so on. */
  http?: Omit<HttpTransportOptions, 'url'>
  ui?: ElementUiOptions
}

export interface Address {
  url: string | undefined
  server: string | undefined
}

/** The transport that the element is told to use, or why there is none. `latest` gives the newest options. */
export function transportOf({ url, server }: Address, latest: () => ElementOptions): Transport | string {
  const http = {
    ...latest().http,
    // A page renews its token by setting the options again.
    headers() {
      const { headers = {} } = latest().http ?? {}
      return typeof headers === 'function' ? headers() : headers
    },
  }
  if (url && server) return '<holdpoint-chat> has both `url` and `server`. Remove one of them.'
  if (url) return httpTransport({ ...http, url })
  if (server) return serverTransport({ ...http, baseUrl: server })
  return latest().transport ?? '<holdpoint-chat> needs a `url` or `server` attribute, or `options.transport`.'
}
