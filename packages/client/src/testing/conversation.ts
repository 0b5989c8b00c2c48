import { messageOf } from '../errors.ts'
import type { AgUiEvent } from '../protocol/events.ts'
import type { AgUiInterrupt, ResumeEntry, RunInput, ToolMessage } from '../protocol/messages.ts'
import { runEnded, type RunOptions, runStarted } from './builders.ts'

/** Where the events of one run go. */
export interface Outlet {
  write(event: AgUiEvent): void
  close(): void
}

interface Question {
  interrupt: AgUiInterrupt
  answer(entry: ResumeEntry): void
}

/** One script at work. It outlasts a run: each pause ends one, and the request that answers opens the next. */
export class Conversation {
  input: RunInput
  #outlet: Outlet | undefined
  /** What the script produced while no run was open. */
  #backlog: AgUiEvent[] = []
  #questions: Question[] = []
  #browserCalls = new Map<string, (result: ToolMessage) => void>()
  #toolsAtWork = 0
  #ending: Pick<RunOptions, 'error'> | undefined

  constructor(input: RunInput) {
    this.input = input
  }

  /** Whether `input` answers everything that the script waits for. */
  isContinuedBy(input: RunInput): boolean {
    return (
      !this.#outlet &&
      this.#questions.length + this.#browserCalls.size > 0 &&
      this.#questions.every(({ interrupt }) => entryFor(input, interrupt)) &&
      [...this.#browserCalls.keys()].every((toolCallId) => resultFor(input, toolCallId))
    )
  }

  open(input: RunInput, echo: Pick<RunOptions, 'messages'>, outlet: Outlet): void {
    this.input = input
    this.#outlet = outlet
    for (const event of [runStarted({ ...input, ...echo }), ...this.#backlog.splice(0)]) outlet.write(event)
    for (const question of this.#questions.splice(0)) question.answer(entryFor(input, question.interrupt)!)
    for (const [toolCallId, deliver] of this.#browserCalls) deliver(resultFor(input, toolCallId)!)
    this.#browserCalls.clear()
    this.#endRunSoon()
  }

  async play(script: () => unknown): Promise<void> {
    try {
      await script()
      this.#ending = {}
    } catch (thrown) {
      this.#ending = { error: { message: messageOf(thrown) } }
    }
    this.#endRunSoon()
  }

  emit(events: AgUiEvent[]): void {
    for (const event of events) {
      if (this.#outlet) this.#outlet.write(event)
      else this.#backlog.push(event)
    }
  }

  ask(interrupt: AgUiInterrupt): Promise<ResumeEntry> {
    this.#endRunSoon()
    return new Promise((answer) => this.#questions.push({ interrupt, answer }))
  }

  awaitBrowser(toolCallId: string): Promise<ToolMessage> {
    this.#endRunSoon()
    return new Promise((deliver) => this.#browserCalls.set(toolCallId, deliver))
  }

  /** Keeps the run open while a tool works. */
  async during<Value>(work: () => Promise<Value>): Promise<Value> {
    this.#toolsAtWork++
    try {
      return await work()
    } finally {
      this.#toolsAtWork--
      this.#endRunSoon()
    }
  }

  // Deferred, so that questions asked together make one pause.
  #endRunSoon(): void {
    void Promise.resolve().then(() => {
      const outlet = this.#outlet
      const waits = this.#questions.length + this.#browserCalls.size > 0
      if (!outlet || this.#toolsAtWork > 0 || !(waits || this.#ending)) return
      this.#outlet = undefined
      const interrupts = this.#questions.map(({ interrupt }) => interrupt)
      outlet.write(runEnded({ ...this.input, ...this.#ending, interrupts }))
      outlet.close()
    })
  }
}

const entryFor = (input: RunInput, interrupt: AgUiInterrupt) =>
  input.resume?.find((entry) => entry.interruptId === interrupt.id)

const resultFor = (input: RunInput, toolCallId: string) =>
  input.messages.find(
    (message): message is ToolMessage => message.role === 'tool' && message.toolCallId === toolCallId,
  )
