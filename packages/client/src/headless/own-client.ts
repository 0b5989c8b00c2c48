import { ChatClient, type ClientOptions, type Tool } from '../index.ts'

export interface OwnClient {
  client: ChatClient
  /** The id that the options gave, if any. */
  threadId: string | undefined
  update: (options: ClientOptions) => void
}

const read = <Value>(option: Value | (() => Value | Promise<Value>)): Value | Promise<Value> =>
  typeof option === 'function' ? (option as () => Value | Promise<Value>)() : option

/** A client whose callbacks and run extras are those of the newest `update`, not those that it was made with. */
export function createOwnClient(initial: ClientOptions): OwnClient {
  let latest = initial
  const withLatestExecute = (name: string, tool: Tool): Tool => ({
    ...tool,
    execute(input, toolCall) {
      const newest = latest.tools?.[name]
      return (newest?.execute ? newest : tool).execute(input, toolCall)
    },
  })
  const client = new ChatClient({
    ...initial,
    context: () => read(latest.context ?? []),
    forwardedProps: () => read(latest.forwardedProps ?? {}),
    state: typeof initial.state === 'function' ? () => read(latest.state) : initial.state,
    upload: initial.upload && ((file, control) => (latest.upload ?? initial.upload!)(file, control)),
    policy: (interrupt) => latest.policy?.(interrupt),
    canRemember: initial.canRemember && ((interrupt) => latest.canRemember?.(interrupt) ?? false),
    onEvent: initial.onEvent && ((event, origin) => latest.onEvent?.(event, origin)),
    onInterrupt: (interrupt) => latest.onInterrupt?.(interrupt),
    onDiagnostic: initial.onDiagnostic && ((diagnostic) => latest.onDiagnostic?.(diagnostic)),
    tools:
      initial.tools &&
      Object.fromEntries(
        Object.entries(initial.tools).map(([name, tool]) => [
          name,
          tool.execute ? withLatestExecute(name, tool) : tool,
        ]),
      ),
  })
  return { client, threadId: initial.threadId, update: (options: ClientOptions) => void (latest = options) }
}
