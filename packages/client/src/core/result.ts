import { ChatError, messageOf, type ChatErrorCode } from '../errors.ts'

/** How a command ended. Commands never reject. */
export type Result = { ok: true } | { ok: false; error: ChatError }

export const ok: Result = Object.freeze({ ok: true })

export const failure = (error: ChatError): Result => ({ ok: false, error })

/** Anything thrown, as a `ChatError`. What is not one yet gets `code`. */
export const asChatError = (thrown: unknown, code: ChatErrorCode): ChatError =>
  thrown instanceof ChatError
    ? thrown
    : new ChatError(
        code,
        messageOf(thrown),
        code === 'unavailable' ? { cause: thrown, reason: 'network' } : { cause: thrown },
      )

export const invalidCommand = (message: string): ChatError => new ChatError('invalid-command', message)

export const interruptsOpen = (): ChatError =>
  new ChatError(
    'interrupts-open',
    'The agent is waiting for an answer. Answer, cancel or dismiss its requests first.',
  )

export const stoppedUnsent = (): ChatError =>
  new ChatError('unavailable', 'It was stopped before it was sent.', { undelivered: true })

export const editedMeanwhile = (): ChatError =>
  new ChatError('invalid-answer', 'Someone has edited this request. Look at it again before you answer.')

export const expiredUnsent = (): Result =>
  failure(new ChatError('expired', 'This request expired before the answer was sent.'))

export const alreadyAnswered = (): Result =>
  failure(new ChatError('already-answered', 'This request has been answered already, so nothing was sent.'))
