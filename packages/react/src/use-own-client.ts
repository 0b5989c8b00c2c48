import { ChatClient, type ChatOptions } from '@holdpoint/client'
import { useInsertionEffect, useState } from 'react'

const read = <Value>(option: Value | (() => Value | Promise<Value>)): Value | Promise<Value> =>
  typeof option === 'function' ? (option as () => Value | Promise<Value>)() : option

/** A client whose callbacks and run extras are those of the newest `update`, not of the first render. */
function createOwnClient(initial: ChatOptions) {
  let latest = initial
  const client = new ChatClient({
    ...initial,
    context: () => read(latest.context ?? []),
    forwardedProps: () => read(latest.forwardedProps ?? {}),
    state: typeof initial.state === 'function' ? () => read(latest.state) : initial.state,
    policy: (interrupt) => latest.policy?.(interrupt),
    onEvent: initial.onEvent && ((event, origin) => latest.onEvent?.(event, origin)),
    onInterrupt: (interrupt) => latest.onInterrupt?.(interrupt),
    onDiagnostic: initial.onDiagnostic && ((diagnostic) => latest.onDiagnostic?.(diagnostic)),
    tools:
      initial.tools &&
      Object.fromEntries(
        Object.entries(initial.tools).map(([name, tool]) => [
          name,
          { ...tool, execute: (input, toolCall) => (latest.tools?.[name] ?? tool).execute(input, toolCall) },
        ]),
      ),
  })
  return { client, threadId: initial.threadId, update: (options: ChatOptions) => void (latest = options) }
}

/** The client of a component that gives options. Only another `threadId` makes a new one. */
export function useOwnClient(options: ChatOptions | undefined): ChatClient | undefined {
  const [kept, keep] = useState(() => options && createOwnClient(options))
  let own = kept
  if (options && (!own || own.threadId !== options.threadId)) {
    own = createOwnClient(options)
    keep(own)
  }
  // The earliest kind of effect, so that any other effect that sends has the new options.
  useInsertionEffect(() => options && own?.update(options))
  return options && own?.client
}
