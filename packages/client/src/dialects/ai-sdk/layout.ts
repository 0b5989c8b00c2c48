import type { RawEvent } from '../../dialect.ts'
import { defined } from '../../json/values.ts'
import { textOf } from '../common.ts'
import { type Gap, merged, type Place } from './marks.ts'

/** An assistant message that is being written: texts, and then calls. */
export interface Reply {
  id: string
  textCount: number
  textLength: number
  hasOpenText: boolean
  hasCalls: boolean
}

/** Gives each part of one run its place, and the message that shows it. A step is one message where it can be. */
export class Layout {
  readonly runId: string
  /** The messages that the current step has added. */
  readonly stepIds: Set<string> = new Set()
  /** The current step's latest assistant message. */
  latestReply: Reply | undefined
  /** That message, unless another has come after it. */
  #lastMessage: Reply | undefined
  #step = 0
  #idCount = 0
  #partCount = 0
  /** Steps that began since the last part. */
  #newSteps = 0
  /** That count as the current step began, to go back to if the step is reset. */
  #newStepsAtStart = 0
  #header: Gap = {}
  #headerIsNew = false

  constructor(runId: string) {
    this.runId = runId
  }

  /** Takes the id and the metadata of the SDK's message from a chunk that may have them. */
  describe({ messageId, messageMetadata }: RawEvent): void {
    this.#header = defined({
      messageId: textOf(messageId) || this.#header.messageId,
      messageMetadata: merged(this.#header.messageMetadata, messageMetadata ?? undefined),
    })
    this.#headerIsNew = true
  }

  startStep(): void {
    this.#newStepsAtStart = this.#newSteps + 1
    this.resetStep()
  }

  resetStep(): void {
    this.#newSteps = this.#newStepsAtStart
    this.#headerIsNew = true
    this.#step++
    this.stepIds.clear()
    this.latestReply = this.#lastMessage = undefined
  }

  /** The place of the next part. It repeats a new header, since a run that is cut has no ending to carry it. */
  place(): Place {
    const header = this.#headerIsNew ? this.#header : undefined
    const place = {
      runId: this.runId,
      index: this.#partCount++,
      steps: this.#newSteps || undefined,
      ...header,
    }
    this.#newSteps = 0
    this.#headerIsNew = false
    return defined(place)
  }

  get lastGap(): Gap {
    return { ...this.#header, steps: this.#newSteps || undefined }
  }

  /** An id for something that shows inside another message. */
  newId(id: string = `${this.runId}:${this.#step}:${this.#idCount++}`): string {
    this.stepIds.add(id)
    return id
  }

  /** An id for reasoning, an activity or a user's message. What follows it needs a new reply. */
  newMessageId(id?: string): string {
    this.#lastMessage = undefined
    return this.newId(id)
  }

  replyForText(): Reply {
    const last = this.#lastMessage
    return last && !last.hasOpenText && !last.hasCalls ? last : this.newReply()
  }

  replyForCall(): Reply {
    return this.#lastMessage ?? this.newReply()
  }

  newReply(): Reply {
    const id = this.newId(this.latestReply ? undefined : `${this.runId}:${this.#step}`)
    return (this.latestReply = this.#lastMessage =
      { id, textCount: 0, textLength: 0, hasCalls: false, hasOpenText: false })
  }
}
