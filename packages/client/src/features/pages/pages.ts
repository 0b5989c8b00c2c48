// Only `serverTransport` imports this, and hands it to the client, so that other transports do not carry its bytes.
import type { Core } from '../../core/core.ts'
import type { Feature } from '../../core/feature.ts'
import { ChatError, messageOf } from '../../errors.ts'
import { defined, isObject } from '../../json/values.ts'
import type { Limits } from '../../limits.ts'
import { createDecoder } from '../../protocol/decoder.ts'
import type { AgUiEvent } from '../../protocol/events.ts'
import { noteOf } from '../../protocol/extensions.ts'

type Uses = Pick<
  Core,
  | 'options'
  | 'limits'
  | 'ledger'
  | 'dialectContext'
  | 'persistence'
  | 'state'
  | 'dispatch'
  | 'openReader'
  | 'load'
  | 'command'
  | 'whenCaughtUp'
>

export interface Pages extends Feature {
  /** Puts the page before the thread's first run into the log, or `all` that came before. Rejects with a `ChatError`. */
  loadOlder(all?: boolean): Promise<void>
  /** Loads the rest of the thread if a run has gone back to it. Until then, the cards and the state may be wrong. */
  loadIfNeeded(): Promise<void> | undefined
  /** Loads the rest of the thread if a fork after this message needs it. */
  beforeFork(after: string | undefined): Promise<void> | undefined
  /** In an export, which is whole, the checkpoints that pages began with say nothing. */
  withoutCheckpoints(events: AgUiEvent[]): AgUiEvent[]
}

export interface OlderRequest {
  threadId: string
  /** The run that the page ends at. Its `RUN_STARTED` is the page's last event. */
  before: string
  all?: boolean
  limits: Limits
}

function withoutCheckpoint(event: AgUiEvent): AgUiEvent {
  const { checkpoint, ...holdpoint } = noteOf<{ checkpoint: unknown }>(event)
  if (event.type !== 'RUN_STARTED' || !checkpoint) return event
  // The thread server writes no other metadata on a start.
  return defined({ ...event, metadata: Object.keys(holdpoint).length ? { holdpoint } : undefined })
}

export function createPages(client: Uses, readOlder: (request: OlderRequest) => Promise<unknown[]>): Pages {
  const { ledger, limits, state, whenCaughtUp } = client
  let loading: Promise<void> | undefined
  /** Why the last load failed. */
  let failure: ChatError | undefined

  /** Throws unless the whole page can be logged, because half a page would end in cards that are long answered. */
  function check(page: unknown[], before: string): void {
    const decode = createDecoder({
      dialects: [],
      context: client.dialectContext,
      strict: client.options.strict,
      limits,
      report() {},
    })
    for (const frame of page) decode(frame)
    const runIds = page.flatMap((frame) =>
      isObject(frame) && frame.type === 'RUN_STARTED' ? [frame.runId] : [],
    )
    if (runIds.indexOf(before) < 1)
      throw new ChatError('invalid-history', `The server sent no runs that lead up to "${before}".`)
  }

  async function loadPage(all?: boolean): Promise<void> {
    const before = await whenCaughtUp(() => ledger.thread.hasOlder && ledger.thread.runs.listed.drafts[0]!.id)
    if (!before) return
    const page = await readOlder({ threadId: state().threadId, before, all, limits })
    check(page, before)
    await whenCaughtUp(() => {
      // The page's last event is known to the log, which then moves all that came since its first to before that
      // run. So the page is logged in one step, with no live event in between.
      const pages = ledger.log.findRun(before) ? [page] : []
      const reader = client.openReader('file')
      return client.load(
        () => pages.splice(0),
        (frames) => frames.forEach((frame) => reader.read(frame, 'history')),
      )
    })
  }

  async function loadOlder(all?: boolean): Promise<void> {
    if (loading && !all) return loading
    while (loading) await loading.catch(() => {})
    try {
      await (loading = loadPage(all))
      if (failure) client.dispatch({ type: 'error-cleared', only: failure })
    } catch (thrown) {
      throw (failure =
        thrown instanceof ChatError
          ? thrown
          : new ChatError('unavailable', messageOf(thrown), { cause: thrown }))
    } finally {
      loading = undefined
    }
  }

  return {
    loadOlder,
    loadIfNeeded: () => (ledger.thread.needsOlder ? loadOlder(true) : undefined),
    withoutCheckpoints: (events) => events.map(withoutCheckpoint),
    beforeFork(after) {
      const { hasOlder, branches } = ledger.thread
      return hasOlder && !branches.canForkAfter(after) ? loadOlder(true) : undefined
    },
    afterChange() {
      const showsFailure = failure && failure === state().error
      if (ledger.thread.needsOlder && client.persistence.leading && !loading && !showsFailure)
        void client.command(() => loadOlder(true))
    },
  }
}
