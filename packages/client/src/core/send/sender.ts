import { ChatError } from '../../errors.ts'
import { defined } from '../../json/values.ts'
import type { Result } from '../../options.ts'
import type { RunRecord } from '../../thread/records.ts'
import { isAnsweredByServer } from '../../thread/server-notes.ts'
import type { RunRequest } from '../../transport/transport.ts'
import type { Base } from '../base.ts'
import type { Work } from '../feature.ts'
import type { Persistence } from '../persistence.ts'
import { unlessAborted } from '../platform.ts'
import { asChatError, failure, interruptsOpen, ok, stoppedUnsent } from '../result.ts'
import { isCatchingUp } from '../state.ts'
import type { Exchange } from './exchange.ts'
import { hasUnsentResults, nextJob, ownRun } from './next-job.ts'
import type { Job, RequestJob, SendCommand, SendMode } from './next-job.ts'
import type { RequestBuilder } from './request.ts'

/** Does what is due, one job at a time. Nothing else sends a request or runs a tool. */
export interface Sender {
  /** Resolves when what the command sends, and all that follows by itself, has ended or paused. */
  send: (command: Omit<SendCommand, 'resolve'>) => Promise<Result>
  /** Starts on whatever is due. */
  wake: () => void
  /** Stops the turn here, and the run on the server if the transport can. */
  stop: () => Promise<void>
  /** Lets go of the stream and the tools, and cancels nothing on the server. */
  release: () => void
  /** A promise for the end of the current jobs, or nothing if there are none. */
  whileWorking: () => Promise<void> | undefined
  hasCommands: () => boolean
  /** Whether nothing would go before a new message. */
  isIdle: () => boolean
  /** Whether a request of this tab is reading that run. */
  isReading: (runId: string) => boolean
  /** The status between two requests of one turn, when the agent itself has nothing going. */
  statusBetweenRequests: () => 'submitted' | 'streaming' | undefined
}

type Uses = Pick<
  Base,
  'options' | 'limits' | 'ledger' | 'state' | 'dispatch' | 'now' | 'changed' | 'logFact' | 'fail'
> &
  Pick<RequestBuilder, 'extrasFor' | 'build'> & {
    persistence: Pick<Persistence, 'leading'>
    dueWork: (run: RunRecord) => Work | undefined
    afterRequest: (signal: AbortSignal) => Promise<Result> | undefined
    createExchange: (request: RunRequest, signal: AbortSignal) => Exchange
  }

export function createSender(uses: Uses): Sender {
  const { options, limits, ledger, state, dispatch, now, changed, logFact, persistence, dueWork } = uses
  /** The commands whose job has not begun. */
  let commands: SendCommand[] = []
  let mode: SendMode = 'normal'
  let working: Promise<void> | undefined
  let exchange: Exchange | undefined
  let turn = new AbortController()
  /** What the next request waits for: the app's functions, or the server's reply to a stop. */
  let awaited: Promise<unknown> | undefined
  /** Requests in a row that no person asked for. */
  let automaticRequests = 0

  const mayWrite = (): boolean => state().phase !== 'disposed' && persistence.leading
  const isLoading = (): boolean => Boolean(state().beforeHistory) || isCatchingUp(state())
  const isReading = (runId: string): boolean => Boolean(working) && exchange?.run()?.id === runId

  function dueJob(): Job | undefined {
    if (!options.transport || !mayWrite() || isLoading()) return undefined
    const autoSubmit = options.autoSubmit !== false
    return nextJob({ thread: ledger.thread, commands, mode, autoSubmit, now, dueWork })
  }

  /** Whether browser tools have yet to run, or their results to go out. */
  function hasToolWork(inMode: SendMode): unknown {
    const run = ownRun(ledger.thread, inMode)
    return run && (dueWork(run) || hasUnsentResults(run))
  }

  function wake(): void {
    if (working || !(commands.length || dueJob())) return
    let done!: () => void
    working = new Promise((resolve) => (done = resolve))
    void doJobs(done)
  }

  async function doJobs(done: () => void): Promise<void> {
    let serving: SendCommand[] = []
    let result = ok
    /** A command resolves only when the next one is served, so that its result covers the requests that followed from it. */
    function serve(next: SendCommand[]): void {
      if (!next.length) return
      for (const command of serving) command.resolve(result)
      serving = next
      commands = commands.filter((command) => !next.includes(command))
    }
    for (let job; (job = dueJob());) {
      if (turn.signal.aborted) turn = new AbortController()
      try {
        result = (await ('work' in job ? doWork(job.work) : sendRequest(job, serve))) ?? result
      } catch (thrown) {
        serve(job.commands.filter((command) => commands.includes(command)))
        result = uses.fail(asChatError(thrown, 'invalid-command'))
      }
      if (!result.ok) mode = 'after-failure'
      changed()
    }
    const left = commands.filter((command) => !mayStillBeServed(command))
    // A queued message stays in the queue behind a card. A planned request is kept nowhere, so it fails.
    for (const { plan, resolve } of left) if (plan && result.ok) resolve(failure(interruptsOpen()))
    serve(left)
    for (const command of serving) command.resolve(result)
    if (mode === 'after-command' && !commands.length) mode = 'normal'
    working = undefined
    done()
  }

  /** True of a command that only waits for someone else's run, or for the history. */
  function mayStillBeServed({ messageId }: SendCommand): boolean {
    if (!mayWrite() || (messageId !== undefined && !ledger.thread.queue.has(messageId))) return false
    return Boolean(ledger.thread.busy) || isLoading()
  }

  async function doWork(work: Work): Promise<Result> {
    await unlessAborted(work(turn.signal), turn.signal)
    return ok
  }

  /** Returns nothing if the thread moved on while the app's functions ran, so that another job is due. */
  async function sendRequest(
    job: RequestJob,
    serve: (commands: SendCommand[]) => void,
  ): Promise<Result | undefined> {
    const { message } = job.plan()
    let extras = uses.extrasFor(job.plan())
    if (extras instanceof Promise || awaited) {
      const ready = (awaited = Promise.all([extras, awaited]))
      changed()
      const resolved = await unlessAborted(ready, turn.signal).finally(() => stopAwaiting(ready))
      if (!resolved) {
        serve(job.commands)
        return failure(stoppedUnsent())
      }
      // More commands for the same request may have come meanwhile. It serves them all.
      const current = dueJob()
      if (!current || 'work' in current || current.plan().message !== message) return undefined
      job = current
      extras = resolved[0]
    }

    serve(job.commands)
    countRequest(job.commands.length > 0 || Boolean(message))
    const [request, fact] = uses.build(job.plan(), extras)
    exchange = uses.createExchange(request, turn.signal)
    mode = 'normal'
    logFact(fact)
    dispatch({ type: 'error-cleared' })
    const result = await exchange.perform()
    return (result.ok && uses.afterRequest(turn.signal)) || result
  }

  function stopAwaiting(finished: Promise<unknown>): void {
    if (awaited === finished) awaited = undefined
  }

  function countRequest(byPerson: boolean): void {
    automaticRequests = byPerson ? 0 : automaticRequests + 1
    if (automaticRequests <= limits.continuations) return
    throw new ChatError(
      'limit-exceeded',
      `The agent went on ${limits.continuations} times with no person involved (limits.continuations). Retry to let it go on.`,
    )
  }

  function release(): void {
    turn.abort()
    mode = 'normal'
    changed()
  }

  async function stop(): Promise<void> {
    const { busy, latest, live, interrupts, wakesAt } = ledger.thread
    // A server goes on by itself from a sleep, and from a pause that its rule has answered.
    const goesOnByItself = wakesAt ?? interrupts.publishOpen(now()).some(isAnsweredByServer)
    const run = busy ?? (working || goesOnByItself ? latest : undefined)
    const unsent = run && isReading(run.id) && !exchange!.mayHaveArrived()
    release()
    if (working) mode = 'after-failure'
    // An answer that was about to go out stays staged, and now waits for a command even after a reload.
    for (const { staged } of interrupts.open)
      if (staged?.own) logFact({ ...staged, id: undefined, own: false })
    // A run that a later one has left behind would otherwise hold its cards for ever.
    for (const { id } of Array.from(live)) if (id !== run?.id) logFact({ kind: 'lost', runId: id })
    if (!run) return
    const { code, message } = stoppedUnsent()
    const neverSent = unsent && { error: { code, message }, undelivered: true }
    logFact({ kind: 'lost', runId: run.id, stopped: true, ...neverSent })
    if (unsent || !(busy ?? goesOnByItself)) return
    const { transport, dialects } = options
    const cancelled = transport?.cancel?.(defined({ threadId: state().threadId, runId: run.id, dialects }))
    if (!cancelled) return
    // A server takes no new run while the last one is going.
    const over: Promise<void> = cancelled.catch(() => {}).then(() => stopAwaiting(over))
    awaited = over
    await cancelled
  }

  return {
    wake,
    stop,
    release,
    isReading,
    whileWorking: () => working,
    hasCommands: () => commands.length > 0,
    isIdle() {
      const { busy, interrupts, queue, wakesAt } = ledger.thread
      const isOccupied = working || awaited || isLoading() || busy || hasToolWork('after-command')
      return !(isOccupied || interrupts.open.size || queue.size || wakesAt)
    },
    send: (command) =>
      new Promise((resolve) => {
        commands.push({ ...command, resolve })
        // A message written during a run is no decision to go on if that run then fails.
        if (!ledger.thread.busy || command.messageId === undefined) mode = 'after-command'
        wake()
      }),
    statusBetweenRequests() {
      if (!working) return undefined
      if (hasToolWork(mode)) return 'streaming'
      return awaited && mode !== 'after-failure' ? 'submitted' : undefined
    },
  }
}
