import type { Result } from '../../options.ts'
import type { Answer, Interrupt } from '../../snapshot.ts'

/** A server that stores answers to single cards. Where a method returns nothing, the answers go in a resume. */
export interface KeptAnswers {
  answer(
    cards: Interrupt[],
    choose: (card: Interrupt) => Answer,
    remember?: boolean,
  ): Promise<Result> | undefined
  /** Whether an answer to this card is on its way to the server. */
  isSending(key: string): boolean
  /** Sends the answers that are staged. */
  submit(): Promise<Result> | undefined
  dismiss(key: string): Promise<Result>
  forget(toolName: string): Promise<Result>
}
