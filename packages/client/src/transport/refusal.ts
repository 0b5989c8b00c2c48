import { ChatError, type ChatErrorCode, type ChatErrorOptions, type SchemaIssue } from '../errors.ts'
import { isObject, parseJson } from '../json/values.ts'
import { readBody } from './body.ts'
import { serverTimeOf } from './server-time.ts'

const threadServerCodes: ChatErrorCode[] = [
  'already-answered',
  'interrupts-open',
  'invalid-answer',
  'expired',
]
const stillStarting = /not.(started|ready)|\bstarting|initiali[sz]ing|warming/i
// Only markup counts. An event stream that is mislabelled as HTML did reach the agent, even if it says "log in".
const signInPage = /^\s*<[^]*(password|\b(log|sign).?(in|on)\b)/i

export const hasType = (response: Response, type: RegExp): boolean =>
  type.test(response.headers.get('content-type') ?? '')

/** The start of a body, so that one that is endless, stalled or broken cannot hide its status. */
async function readExcerpt(response: Response, signal?: AbortSignal): Promise<string> {
  const decoder = new TextDecoder()
  let text = ''
  await readBody(response.body, { signal, idleTimeoutMs: 5000 }, (bytes) => {
    text += decoder.decode(bytes, { stream: true })
    if (text.length > 2 ** 20) throw new RangeError()
  }).catch(() => {})
  return text
}

function retryAfterMs(response: Response): number | undefined {
  const header = response.headers.get('retry-after')
  const ms = header
    ? Number(header) * 1000 || Date.parse(header) - (serverTimeOf(response) || Date.now())
    : NaN
  return Number.isNaN(ms) ? undefined : Math.max(ms, 0)
}

/** The error that stands for a response with a failing status, or with a body of the wrong kind. */
export async function refusalOf(response: Response, signal?: AbortSignal): Promise<ChatError> {
  const { status } = response
  const text = await readExcerpt(response, signal)
  const body = parseJson(text) ?? (text || undefined)
  const outer = isObject(body) ? body : {}
  const said = isObject(outer.error) ? outer.error : outer
  const isPage = hasType(response, /html/)
  const words = [said.message, said.detail, said.error, isPage ? response.statusText : text]
    .find((candidate) => typeof candidate === 'string')!
    .trim()
    .slice(0, 500)
  const answer = `The server answered ${status}${words && ` (${words})`}.`
  const refused = status >= 400 && status < 500 && status !== 408 && status !== 429
  const error = (code: ChatErrorCode, message: string, fields?: ChatErrorOptions) =>
    new ChatError(code, message, {
      status,
      details: body,
      undelivered: refused || said.undelivered === true,
      ...fields,
    })

  if (response.ok) {
    return isPage && signInPage.test(`${text} ${response.url}`)
      ? error('unauthorized', 'The server answered with a login page. Sign in again.', { undelivered: true })
      : error(
          'rejected',
          `${answer} That is ${isPage ? 'a web page, perhaps a login page' : 'no event stream'}. Check the URL and its content type.`,
        )
  }
  if (status === 401 || status === 403) return error('unauthorized', `${answer} Sign in, or ask for access.`)
  if (refused || status < 400) {
    const code = threadServerCodes.find((known) => known === said.code)
    if (!code) return error('rejected', `${answer} Check the request.`)
    const details = said.details as { issues?: SchemaIssue[] } | undefined
    return error(code, words, { details, issues: details?.issues })
  }
  const hint = typeof said.reason === 'string' ? said.reason : words
  let reason: ChatError['reason'] = 'server'
  if (status === 429) reason = 'rate-limited'
  else if (status === 408 || status === 504 || hint === 'timeout') reason = 'timeout'
  else if (status === 503 && stillStarting.test(hint)) reason = 'not-ready'
  return error('unavailable', `${answer} Try again later.`, { reason, retryAfterMs: retryAfterMs(response) })
}
