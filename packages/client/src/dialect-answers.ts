// What the dialects and the server's own adapters both do about an answer on its way to an SDK.
import { ChatError } from './errors.ts'
import { type Proposed, withDigits } from './json/digits.ts'

/** For arguments that a tool will get as JavaScript numbers. Throws if one would not be the number on the card. */
export function requireExactNumbers(proposal: Proposed): void {
  withDigits(proposal.input, proposal, (path) => {
    throw new ChatError(
      'invalid-answer',
      `The number at ${path.join('.')} would arrive rounded. ` +
        'Reject the call, and have the tool take that number as a string.',
    )
  })
}

/** What the model reads of a no. With `mayHaveRun`, it must not take that to mean that nothing happened. */
export function declineForModel(reason: string | undefined, mayHaveRun: boolean): string {
  const declined = `The user declined this call${reason ? `: ${reason}` : '.'}`
  return mayHaveRun ? `This call may already have run, on an earlier approval. ${declined}` : declined
}
