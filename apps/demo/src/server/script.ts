// What the scripted model says. It reads the transcript as a model would, and decides nothing else.
import { type BaseMessage, ToolMessage } from '@langchain/core/messages'

export interface Reply {
  reasoning?: string
  text: string
  calls?: { name: string; args: object }[]
}

interface Outcome {
  orderId: string
  total?: number
  amount?: number
  reason?: string
  refunded?: boolean
  credited?: boolean
  booked?: boolean
  booking?: string
  wired?: boolean
  payee?: string
}

const policy = `## Refund policy

- An order can be refunded within **30 days** of delivery.
- A person approves every refund, and may change its amount.
- A goodwill credit lapses unless it is approved in time.

| Case | Refund | Return needed |
| --- | --- | --- |
| Damaged | In full | No |
| Not wanted | In full | Yes |
| Late | Shipping only | No |

The [full terms](https://example.com/terms) have the rest. Try \`Refund order A-1001\`.`

const help =
  'I am a scripted model, and know a few requests. Ask me to refund, return or credit one of the orders A-1001 to A-1005, to wire an amount, or ask for the refund policy.'

const dollars = (amount = 0) => amount.toLocaleString('en-US', { style: 'currency', currency: 'USD' })

export function replyTo(messages: BaseMessage[]): Reply {
  const results = messages
    .slice(messages.findLastIndex(({ type }) => type !== 'tool') + 1)
    .filter((message) => ToolMessage.isInstance(message))
  return results.length > 0
    ? afterTools(results)
    : toRequest(messages.findLast(({ type }) => type === 'human')?.text ?? '')
}

function toRequest(request: string): Reply {
  const orderIds = [...new Set(request.toUpperCase().match(/\bA-\d+/g))]
  const callEach = (name: string, args = {}) =>
    orderIds.map((orderId) => ({ name, args: { orderId, ...args } }))
  if (/policy/i.test(request))
    return { reasoning: 'This is a question about the policy, so no tool is needed.', text: policy }
  const [, sum, payee = 'the supplier'] = /\bwire \$?(\d[\d,]*(?:\.\d\d?)?)(?: to (.+))?/i.exec(request) ?? []
  if (sum) {
    const args = { payee, amount: Number(sum.replaceAll(',', '')) }
    return { text: 'I will set up that transfer.', calls: [{ name: 'wire_transfer', args }] }
  }
  if (orderIds.length === 0) return { text: help }
  if (/return/i.test(request))
    return { text: 'I need a few details for the return.', calls: callEach('arrange_return') }
  if (/credit/i.test(request)) {
    const validForSeconds = Number(/within (\d+) second/i.exec(request)?.[1] ?? 30)
    return {
      text: `This offer stands for ${validForSeconds} seconds.`,
      calls: callEach('issue_credit', { amount: 10, validForSeconds }),
    }
  }
  if (!/refund/i.test(request)) return { text: help }
  return {
    reasoning: 'A refund needs the amount that was paid, so I will look that up first.',
    text: 'Let me look that up.',
    calls: callEach('lookup_order'),
  }
}

function afterTools(results: ToolMessage[]): Reply {
  const failures = results.filter(({ status }) => status === 'error').map(({ text }) => text)
  const outcomes = results
    .filter(({ status }) => status !== 'error')
    .map(({ text }) => JSON.parse(text) as Outcome)
  const found = outcomes.filter(({ total }) => total !== undefined)
  if (found.length === 0) return { text: [...outcomes.map(describe), ...failures].join('\n\n') }
  return {
    text: [
      ...failures,
      found.length === 1
        ? 'I can refund that, with your approval.'
        : 'Each of these refunds needs your approval.',
    ].join('\n\n'),
    calls: found.map(({ orderId, total }) => ({
      name: 'refund_order',
      args: { orderId, amount: total, reason: 'Arrived damaged' },
    })),
  }
}

function describe({
  orderId,
  amount,
  reason,
  refunded,
  credited,
  booked,
  booking,
  wired,
  payee,
}: Outcome): string {
  const why = reason ? ` Your reason: ${reason}` : ''
  if (wired !== undefined)
    return wired ? `Wired **${dollars(amount)}** to ${payee}.` : `Nothing was wired.${why}`
  if (refunded !== undefined)
    return refunded
      ? `Refunded **${dollars(amount)}** for order ${orderId}.`
      : `Order ${orderId} was not refunded.${why}`
  if (credited !== undefined)
    return credited
      ? `Credited **${dollars(amount)}** to order ${orderId}.`
      : `Order ${orderId} got no credit.${why}`
  return booked
    ? `Booked the return of order ${orderId}: ${booking}.`
    : `No return was booked for order ${orderId}.`
}
