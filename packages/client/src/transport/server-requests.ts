// What the requests to a thread server have in common.
import { ChatError, type ChatErrorCode } from '../errors.ts'
import { isObject, parseJson } from '../json/values.ts'
import { readBody } from './body.ts'
import { type Call, type HttpOptions, request } from './request.ts'

export const json = 'application/json'

export function withQuery(url: string, values: Record<string, string | number | undefined>): string {
  const query = new URLSearchParams()
  for (const [name, value] of Object.entries(values)) if (value !== undefined) query.set(name, String(value))
  return `${url}?${query.toString()}`.replace(/\?$/, '')
}

export function segment(id: string): string {
  // No escape keeps these from being read as a step along the path.
  if (/^\.{0,2}$/.test(id)) {
    throw new ChatError('invalid-command', `"${id}" cannot be an id in a URL. Choose another.`, {
      undelivered: true,
    })
  }
  return encodeURIComponent(id)
}

export async function fetchObject(options: HttpOptions, call: Call): Promise<Record<string, unknown>> {
  const response = await request(options, call)
  const decoder = new TextDecoder()
  let text = ''
  await readBody(response.body, { ...options, signal: call.signal }, (bytes) => {
    text += decoder.decode(bytes, { stream: true })
  })
  const body = parseJson(text)
  return isObject(body) ? body : {}
}

export const notThreadServer = (details: unknown): ChatError =>
  new ChatError('rejected', 'The answer is not that of a thread server. Check baseUrl.', { details })

/** The thread server's own account of a refusal, where `ChatError` has no code of the same name. */
export const serverErrorOf = ({ details }: ChatError): { code?: string; message?: string } =>
  (details as { error?: object } | undefined)?.error ?? {}

/**
 * Returns a handler that throws a refusal again, under the code that `codes` gives for the server's. To be refused
 * one action is no reason to sign in again, so `forbidden` never stays `unauthorized`.
 */
export const rethrowAs =
  (codes: Record<string, ChatErrorCode> = {}) =>
  (error: ChatError): never => {
    const { code = '', message } = serverErrorOf(error)
    const known = new Map(Object.entries<ChatErrorCode>({ forbidden: 'forbidden', ...codes })).get(code)
    if (!known || !message) throw error
    throw new ChatError(known, message, { status: error.status, details: error.details, undelivered: true })
  }
