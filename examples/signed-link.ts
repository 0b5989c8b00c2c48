// Approval by a link in a mail. Opening the link shows the card, and only a POST answers, because mail scanners open links.
import { createHmac, timingSafeEqual } from 'node:crypto'
import type { Interrupt } from '@holdpoint/client'
import type { FullThreadServer, User } from '@holdpoint/server'

/** What one link lets its holder do: answer one card, as one person. */
interface Claim {
  threadId: string
  key: string
  userId: string
  expiresAt: number
}

export interface LinkOptions {
  /** At least 32 random bytes. */
  secret: string
  /** Where `handle` is mounted. */
  url: string
  /** The thread server's own. */
  basePath?: string
  validMs?: number
}

export interface SignedLinks {
  linkFor(card: Omit<Claim, 'expiresAt'>): string
  /** For `authenticate`. It knows only the requests that `handle` makes in this process, so a link is no API token. */
  userOf(request: Request): User | undefined
  handle(server: FullThreadServer, request: Request): Promise<Response>
}

const escape = (text: string) => text.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`)

const page = (html: string, status = 200) =>
  new Response(
    `<!doctype html><meta name="viewport" content="width=device-width"><title>Approval</title>${html}`,
    {
      status,
      headers: {
        'content-type': 'text/html; charset=utf-8',
        'cache-control': 'no-store',
        'referrer-policy': 'no-referrer',
        'content-security-policy': "default-src 'none'; frame-ancestors 'none'",
      },
    },
  )

/** The form sends back the arguments that it showed, so an approval is refused if they have been edited since. */
const form = ({ toolName, message, input = null, inputText }: Interrupt) => `
  <h1>${escape(message ?? toolName ?? 'Approve?')}</h1>
  <pre>${escape(inputText ?? JSON.stringify(input, null, 2))}</pre>
  <form method="post">
    <input type="hidden" name="input" value="${escape(JSON.stringify(input))}">
    <button name="verdict" value="approve">Approve</button>
    <button name="verdict" value="reject">Reject</button>
  </form>`

export function signedLinks({ secret, url, basePath = '', validMs = 86_400_000 }: LinkOptions): SignedLinks {
  const users = new WeakMap<Request, User>()
  const sign = (text: string) => createHmac('sha256', secret).update(text).digest()

  function claimOf(request: Request): Claim | undefined {
    const [text = '', signature = ''] = new URL(request.url).searchParams.get('token')?.split('.') ?? []
    const [given, expected] = [Buffer.from(signature, 'base64url'), sign(text)]
    if (given.length !== expected.length || !timingSafeEqual(given, expected)) return undefined
    const claim = JSON.parse(Buffer.from(text, 'base64url').toString()) as Claim
    return claim.expiresAt > Date.now() ? claim : undefined
  }

  async function show(server: FullThreadServer, { threadId, key, userId }: Claim): Promise<Response> {
    const request = new Request(new URL(`${basePath}/threads/${encodeURIComponent(threadId)}/status`, url))
    users.set(request, { userId })
    const response = await server.fetch(request)
    if (!response.ok) return page('<p>This request cannot be shown.</p>', response.status)
    const { interrupts = [] } = (await response.json()) as { interrupts?: Interrupt[] }
    const card = interrupts.find((interrupt) => interrupt.key === key)
    const waits = (card?.status === 'pending' || card?.status === 'failed') && card.canAnswer !== false
    if (!waits) return page('<p>This request does not wait for you.</p>')
    return page(`${card.error ? `<p>${escape(card.error.message)}</p>` : ''}${form(card)}`)
  }

  async function answer(
    server: FullThreadServer,
    { threadId, key, userId }: Claim,
    request: Request,
  ): Promise<Response> {
    const fields = new URLSearchParams(await request.text())
    const verdict = fields.get('verdict')
    let input: unknown
    try {
      input = JSON.parse(fields.get('input') ?? '') ?? undefined
    } catch {
      return page('<p>Open the link again.</p>', 400)
    }
    if (verdict !== 'approve' && verdict !== 'reject') return page('<p>Choose Approve or Reject.</p>', 400)
    const payload = { approved: verdict === 'approve' }
    const result = await server.answer({
      threadId,
      key,
      user: { userId },
      answer: { status: 'resolved', payload },
      input,
    })
    return result.ok
      ? page('<p>Your answer is recorded.</p>')
      : page(`<p>${escape(result.error.message)}</p>`, 409)
  }

  return {
    linkFor(card) {
      const text = Buffer.from(JSON.stringify({ ...card, expiresAt: Date.now() + validMs })).toString(
        'base64url',
      )
      return `${url}?token=${text}.${sign(text).toString('base64url')}`
    },
    userOf: (request) => users.get(request),
    async handle(server, request) {
      const claim = claimOf(request)
      if (!claim) return page('<p>This link is not valid, or is too old.</p>', 403)
      return request.method === 'POST' ? answer(server, claim, request) : show(server, claim)
    },
  }
}
