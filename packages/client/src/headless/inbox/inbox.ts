import {
  ChatError,
  type ChatClient,
  type ChatSnapshot,
  type InboxItem,
  type Interrupt,
  type Result,
  type ThreadDirectory,
} from '../../index.ts'
import { alreadyAnswered } from '../../core/result.ts'
import { shownOf } from '../../directory.ts'
import { isRefusal } from '../card.ts'
import { bind, runCommand, type Command, type InterruptHandle } from '../handles.ts'
import { answerOf, commandOf, refusalOf } from './answer-of.ts'
import { withoutEarlierCancellation } from './earlier-cancellation.ts'
import { corrected, groupByThread, inboxIdOf, withPress, type Known } from './entries.ts'
import { isToldByCard, isUnsent, mayChange, sameAnswer, type Press } from './fate.ts'
import { Presses, type InboxOutcome } from './presses.ts'
import { deliver, ThreadReader } from './server-requests.ts'
import { ThreadClients } from './thread-clients.ts'

export interface InboxEntry extends InboxItem {
  interrupt: InterruptHandle
}

/** The list as it was last read, and the client on screen. */
export interface InboxSource {
  home: ChatClient
  listed: InboxItem[]
  /** Reads the list again. */
  refresh: () => Promise<void>
  /** Default: the home client's snapshot. */
  homeThread?: Known
}

/** One thread's cards as the person saw them, and the `version` of the presses at that time. */
interface Shown {
  cards: Interrupt[]
  version: number
}

const isRunning = ({ status }: ChatSnapshot): boolean => status === 'submitted' || status === 'streaming'

async function isStillOpen(home: ChatClient, { threadId, interrupt }: Press): Promise<boolean> {
  const keys = await home.options.transport?.answerable?.(threadId).catch(() => undefined)
  return Boolean(keys?.includes(interrupt.key))
}

/** Answers the cards of any thread, and keeps each answer's fate until the person has seen it. */
export class Inbox {
  readonly #presses = new Presses()
  readonly #clients = new ThreadClients()
  readonly #reader = new ThreadReader()

  readonly subscribe: (listener: () => void) => () => void = this.#presses.subscribe
  /** Changes whenever `entries` or `outcomes` may have. */
  readonly getVersion = (): number => this.#presses.version

  outcomes(): InboxOutcome[] {
    return this.#presses.outcomes()
  }

  /** Call it with each new list. It learns the fates that no request of this page waits for. */
  async catchUp(source: InboxSource): Promise<void> {
    const presses = this.#presses
    const restored = await presses.restore(source.home.options.storage?.drafts)
    // An answer that was only staged, or did not go through, has a fate after all if its request has since ended.
    const unlisted = presses
      .withoutFate(source.listed)
      .flatMap((item) => presses.find(item) ?? [])
      .filter(isUnsent)
    for (const press of new Set([...restored.filter(mayChange), ...unlisted]))
      void (press.fate || isUnsent(press) ? this.#review(source, press) : this.#learnFate(source, press))
  }

  /** The open cards, with commands that act on their own threads. */
  entries(source: InboxSource): InboxEntry[] {
    const { home, listed: items, homeThread = home.getSnapshot() } = source
    const presses = this.#presses
    const { version } = presses
    // A card whose answer is on its way stays, even if the list has dropped it.
    const all = [...items, ...presses.withoutFate(items)]
    const byId = new Map(all.map((item) => [inboxIdOf(item), item]))
    return [...groupByThread(all)].flatMap(([threadId, { threadTitle, listed }]) => {
      const open = corrected(
        listed,
        threadId === home.threadId ? homeThread : presses.aheadOf(threadId, listed),
      )
        .filter((interrupt) => !presses.hides({ threadId, interrupt }))
        .map((interrupt) => withPress(interrupt, presses.find({ threadId, interrupt })))
      const itemOf = <Card extends Interrupt>(interrupt: Card) => ({
        ...byId.get(inboxIdOf({ threadId, interrupt })),
        threadId,
        threadTitle,
        interrupt,
      })
      const dispatch = (interrupt: Interrupt, command: Command) =>
        this.#press(source, itemOf(interrupt), command, { cards: open, version })
      return bind(threadId, open, dispatch).map(itemOf)
    })
  }

  #undelivered(item: InboxItem): Press | undefined {
    const earlier = this.#presses.find(item)
    return earlier?.delivery === 'undelivered' ? earlier : undefined
  }

  #pressOf(item: InboxItem, command: Command): Press {
    const earlier = this.#undelivered(item)
    return {
      ...item,
      answer: answerOf(item.interrupt, command),
      remember:
        command.name === 'approve'
          ? command.remember
          : command.name === 'submit'
            ? earlier?.remember
            : undefined,
      listedAs: earlier?.listedAs ?? earlier?.interrupt.status,
      delivery: 'sending',
    }
  }

  async #press(source: InboxSource, item: InboxItem, command: Command, shown: Shown): Promise<Result> {
    const { threadId, interrupt } = item
    if (this.#presses.isLocked(item)) {
      return {
        ok: false,
        error: new ChatError('already-answered', 'An answer to this request is on its way already.'),
      }
    }
    const press = this.#pressOf(item, command)
    const { threads, options, threadId: homeId } = source.home
    // A server sends a pause on as soon as it is complete, so it cannot hold answers back for `submit`.
    const needsClient = threadId === homeId || !threads?.answer || options.autoSubmit === false
    if (needsClient) {
      // Only the inbox has that answer, so the client has nothing to send again.
      const isOnlyHere =
        command.name === 'submit' && press.answer && interrupt.answer === this.#undelivered(item)?.answer
      return this.#throughClient(
        source,
        press,
        isOnlyHere ? commandOf(press.answer!, press.remember) : command,
        shown,
      )
    }
    if (command.name !== 'submit') return this.#throughServer(source, press, command)
    // The server sends a pause again only when each of its cards has been answered again.
    const failed = shown.cards
      .filter(({ runId, status }) => runId === interrupt.runId && status === 'failed')
      .filter((one) => !this.#presses.madeSince(shown.version, { threadId, interrupt: one }))
    const again = (failed.length > 0 ? failed : [interrupt]).map((one) =>
      this.#throughServer(source, this.#pressOf({ ...item, interrupt: one }, command), command),
    )
    return (await Promise.all(again)).find(({ ok }) => !ok) ?? { ok: true }
  }

  async #throughClient(
    { home, refresh }: InboxSource,
    press: Press,
    command: Command,
    shown: Shown,
  ): Promise<Result> {
    const presses = this.#presses
    const {
      threadId,
      interrupt: { key },
    } = press
    function onResult(result: Result, thread?: ChatSnapshot): void {
      const error = result.ok ? undefined : result.error
      const isOpen = thread?.interrupts.some((one) => one.key === key)
      if (!thread || command.name === 'undo' || (error && isOpen && isRefusal(error)))
        return presses.drop(press)
      presses.update(press, { delivery: error?.code === 'already-answered' ? 'too-late' : 'staged-here' })
      presses.judgeBy(thread)
    }
    presses.add(press)
    if (threadId !== home.threadId) {
      const onSnapshot = (thread?: ChatSnapshot) => presses.setKnown(threadId, thread)
      // A card's answer is known to the person if it was drawn, or if they have given it here since.
      const isUnseen = (card: Interrupt): boolean => {
        const pause = shown.cards.filter(({ runId }) => runId === card.runId)
        const seen = [
          pause.find((one) => one.key === card.key),
          presses.madeSince(shown.version, { threadId, interrupt: card }),
        ]
        return pause.length > 0 && !seen.some((one) => sameAnswer(one?.answer, card.answer))
      }
      return this.#clients.run(
        home,
        { threadId, pressed: press.interrupt, command, isUnseen },
        { onResult, onSnapshot, refresh },
      )
    }
    const unsubscribe = home.subscribe((thread) => presses.judgeBy(thread))
    const result = await runCommand(home, press.interrupt, command)
    unsubscribe()
    onResult(result, home.getSnapshot())
    return result
  }

  async #throughServer(source: InboxSource, press: Press, command: Command): Promise<Result> {
    const { threadId, interrupt, answer, remember } = press
    const refusal = refusalOf(interrupt, command, answer)
    if (refusal) return { ok: false, error: refusal }
    const presses = this.#presses
    const threads = source.home.threads!
    const earlier = presses.find(press)
    const earlierMayHaveArrived = earlier?.error?.code === 'outcome-unknown'
    const pressedAt = Date.now()
    presses.add(press)
    const sent = await deliver(() =>
      answer
        ? threads.answer!({ threadId, ...shownOf(interrupt), answer, remember })
        : threads.dismiss!({ threadId, key: interrupt.key }),
    )
    const { error } = sent
    const mayHaveArrived = sent.mayHaveArrived || earlierMayHaveArrived

    if (!error || error.code === 'already-answered') {
      presses.update(press, { delivery: !error ? 'delivered' : mayHaveArrived ? 'unsure' : 'too-late' })
      await this.#learnFate(source, press, error ? undefined : pressedAt)
      const fate = presses.find(press)?.fate
      const didNotCount = fate === 'overruled' || fate === 'closed'
      if (!error) return didNotCount ? alreadyAnswered() : { ok: true }
      if (mayHaveArrived && !didNotCount) return { ok: true }
    } else if (answer && (mayHaveArrived || !(isRefusal(error) || error.code === 'expired'))) {
      const { code, message } = error
      presses.update(press, {
        delivery: 'undelivered',
        error: { code: mayHaveArrived ? 'outcome-unknown' : code, message },
      })
    } else {
      if (earlierMayHaveArrived) presses.add(earlier)
      else presses.drop(press)
      void source.refresh()
    }
    return { ok: false, error }
  }

  /** Reads the thread of a press that is not on its way, to the end of any run. */
  async #review({ home, refresh }: InboxSource, press: Press): Promise<void> {
    const presses = this.#presses
    await this.#reader.readUntil(home.forThread(press.threadId), (thread) => {
      if (!thread) return true
      presses.judgeBy(thread)
      // The same object: it got no fate, and the person has not pressed again.
      if (presses.find(press) === press && !press.fate && isToldByCard(press, thread)) presses.drop(press)
      return !isRunning(thread)
    })
    // A new list starts another review, so one that learned nothing must not ask for it.
    if (presses.find(press) !== press) await refresh()
  }

  /**
   * Resolves once the press has a fate or its card needs the person again, and reads on until the run ends.
   * `pressedAt` is given for a press of this page that the server took.
   */
  #learnFate({ home, refresh }: InboxSource, press: Press, pressedAt?: number): Promise<void> {
    const presses = this.#presses
    const client = home.forThread(press.threadId)
    const { version } = presses
    // After a failed run the person may press again, and that press learns its own fate.
    const isReplaced = (): boolean => Boolean(presses.madeSince(version, press))
    // The thread tells nothing, which leaves what the server replied.
    const giveUp = (): void => {
      if (isReplaced()) return
      presses.update(press, { fate: presses.find(press)?.delivery === 'too-late' ? 'closed' : 'sent' })
    }
    return new Promise((resolve) => {
      let isKnown = false
      const finish = async (): Promise<void> => {
        isKnown = true
        await refresh()
        // With no fate, the card should be open again, as after a failed run or a vote, and the list says how.
        // But a reader that shares storage with another tab may have been shown that tab's older thread.
        const isOpen = !presses.find(press)?.fate && (await isStillOpen(home, press))
        if (presses.find(press)?.fate || isReplaced()) return resolve()
        if (isOpen) presses.drop(press)
        else giveUp()
        resolve()
      }
      void this.#reader.readUntil(client, async (thread) => {
        if (thread && pressedAt !== undefined)
          thread = await withoutEarlierCancellation(client, thread, press, pressedAt)
        if (thread) presses.judgeBy(thread)
        else if (!isKnown) giveUp()
        const isOver = !thread || !isRunning(thread)
        if (isOver || (!isKnown && presses.find(press)?.fate)) void finish()
        return isOver
      })
    })
  }
}

// Outside any component, so that half a batch and an unseen fate outlive the list that they were given in.
const inboxes = new WeakMap<ThreadDirectory, Inbox>()

export function inboxOf(directory: ThreadDirectory): Inbox {
  const inbox = inboxes.get(directory) ?? new Inbox()
  inboxes.set(directory, inbox)
  return inbox
}
