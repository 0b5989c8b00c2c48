import { ChatError, type ChatClient, type ChatSnapshot, type Interrupt, type Result } from '../../index.ts'
import { runCommand, type Command } from '../handles.ts'
import { hold } from '../hold.ts'

interface Entry {
  client: ChatClient
  /** Commands under way. The client is connected only while there are some. */
  busy: number
}

export interface ClientEvents {
  /** A connected client's thread has changed. `undefined`: the client is gone, and the list is as new. */
  onSnapshot: (snapshot: ChatSnapshot | undefined) => void
  /** Brings the list up to date. It is awaited before a client's own knowledge is dropped. */
  refresh: () => Promise<void>
}

const isUnsent = ({ status }: Interrupt): boolean => status === 'staged' || status === 'failed'

const holdsUnsent = (client: ChatClient): boolean => client.getSnapshot().interrupts.some(isUnsent)

/** A list may also be too old to show that an answer to the pressed card may have run already. */
function hidesWarning(client: ChatClient, pressed: Interrupt): boolean {
  const card = client.getSnapshot().interrupts.find(({ key }) => key === pressed.key)
  return (card?.unconfirmed?.length ?? 0) > (pressed.unconfirmed?.length ?? 0)
}

function lookAgain(): Result {
  const message = 'Part of this already has an answer, which is now shown. Check it, then answer again.'
  return { ok: false, error: new ChatError('invalid-answer', message) }
}

/**
 * The clients through which the inbox answers other threads when no server takes single answers. One is made
 * for the first answer, and kept while it holds any that is unsent: half of a batch, or one that failed.
 */
export class ThreadClients {
  readonly #entries = new Map<string, Entry>()

  /** `onResult` gets the thread as the command left it, unless it could not be loaded. */
  async run(
    home: ChatClient,
    {
      threadId,
      pressed,
      command,
      isUnseen,
    }: { threadId: string; pressed: Interrupt; command: Command; isUnseen: (card: Interrupt) => boolean },
    events: ClientEvents & { onResult: (result: Result, thread?: ChatSnapshot) => void },
  ): Promise<Result> {
    const entry = this.#entries.get(threadId) ?? { client: home.forThread(threadId), busy: 0 }
    this.#entries.set(threadId, entry)
    const { client } = entry
    entry.busy++
    const release = hold(client)
    let result = await client.connect()
    if (result.ok) {
      const unsubscribe = client.subscribe((snapshot) => events.onSnapshot(snapshot))
      // The command could send answers that were not on screen, by completing their batch, or repeat one.
      const hidesAnswers =
        client.getSnapshot().interrupts.filter(isUnsent).some(isUnseen) || hidesWarning(client, pressed)
      result = hidesAnswers ? lookAgain() : await runCommand(client, pressed, command)
      unsubscribe()
      events.onResult(result, client.getSnapshot())
      events.onSnapshot(client.getSnapshot())
    } else events.onResult(result)
    await events.refresh()
    release()
    if (--entry.busy === 0 && !holdsUnsent(client)) {
      client.dispose()
      this.#entries.delete(threadId)
      events.onSnapshot(undefined)
    }
    return result
  }
}
