import type { Page, PageRequest, ThreadDirectory } from '../directory.ts'
import type { ChatErrorCode } from '../errors.ts'
import { type HttpOptions, jsonCall } from './request.ts'
import { fetchObject, json, notThreadServer, rethrowAs, segment, withQuery } from './server-requests.ts'

const cardRefusals: Record<string, ChatErrorCode> = {
  'already-voted': 'already-answered',
  superseded: 'already-answered',
  'no-such-card': 'already-answered',
  'arguments-changed': 'invalid-answer',
}

/** `onChange` hears of each thread to which a request has added events. */
export function threadDirectory(
  options: HttpOptions,
  base: string,
  onChange: (threadId: string) => void,
): Required<ThreadDirectory> {
  async function page<Item>(path: string, { cursor, limit, signal }: PageRequest = {}): Promise<Page<Item>> {
    const url = withQuery(base + path, { cursor, limit })
    const body = await fetchObject(options, { url, headers: { accept: json }, signal })
    if (!Array.isArray(body.items)) throw notThreadServer(body)
    return body as unknown as Page<Item>
  }
  async function post(threadId: string, action: string, body: object): Promise<Record<string, unknown>> {
    const call = jsonCall('POST', `${base}/threads/${segment(threadId)}/${action}`, json, body)
    const reply = await fetchObject(options, call).catch(rethrowAs(cardRefusals))
    // A login page also answers 200, and an answer must not count as stored on that.
    if (reply.threadId !== threadId) throw notThreadServer(reply)
    onChange(threadId)
    return reply
  }
  return {
    list: (range) => page('/threads', range),
    inbox: (range) => page('/interrupts', range),
    async rename(threadId, title) {
      await fetchObject(
        options,
        jsonCall('PATCH', `${base}/threads/${segment(threadId)}`, json, { title }),
      ).catch(rethrowAs())
    },
    async delete(threadId) {
      const url = `${base}/threads/${segment(threadId)}`
      await fetchObject(options, { url, method: 'DELETE', headers: { accept: json } }).catch(rethrowAs())
    },
    async answer({ threadId, ...answer }) {
      await post(threadId, 'answers', answer)
    },
    async dismiss({ threadId, key }) {
      await post(threadId, 'dismiss', { key })
    },
    forget: async ({ threadId, toolName }) =>
      (await post(threadId, 'forget', { toolName })).remembered as string[],
  }
}
