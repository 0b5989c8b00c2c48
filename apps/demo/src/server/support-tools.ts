import { interrupt } from '@langchain/langgraph'
import { z } from 'zod'
import type { Ledger, Posting } from './ledger.ts'

export const orders: Map<string, { item: string; total: number }> = new Map([
  ['A-1001', { item: 'Desk lamp', total: 42.5 }],
  ['A-1002', { item: 'Notebook set', total: 18 }],
  ['A-1003', { item: 'Office chair', total: 129.99 }],
  ['A-1004', { item: 'Keyboard', total: 64 }],
  ['A-1005', { item: 'Monitor stand', total: 35.25 }],
])

interface Call {
  id: string
  post(posting: Posting): Promise<void>
  find(key: string): ReturnType<Ledger['find']>
}

export interface SupportTool {
  name: string
  description: string
  schema: z.ZodObject
  run(args: unknown, call: Call): Promise<object>
}

function tool<Schema extends z.ZodObject>(
  name: string,
  description: string,
  schema: Schema,
  run: (args: z.output<Schema>, call: Call) => Promise<object>,
): SupportTool {
  return { name, description, schema, run: async (args, call) => run(schema.parse(args), call) }
}

function jsonSchema(schema: z.ZodType) {
  const { $schema: _dialect, ...rest } = z.toJSONSchema(schema)
  return rest
}

function orderOf(orderId: string) {
  const order = orders.get(orderId)
  if (!order) throw new Error(`There is no order ${orderId}.`)
  return order
}

const orderId = z.string().meta({ title: 'Order' })
const money = z.number().min(0.01).multipleOf(0.01).meta({ title: 'Amount' })
const Refund = z.object({
  orderId,
  amount: money,
  reason: z.string().meta({ title: 'Reason' }),
})
const Verdict = z.object({ approved: z.boolean(), reason: z.string().optional() })
const Wire = z.object({ payee: z.string().min(1).meta({ title: 'Payee' }), amount: money })
const WireVerdict = Verdict.extend({ editedArgs: Wire.optional() })

/** The card was raised for one order, so an edit may change neither that nor pay more than it came to. */
const refundVerdictFor = (id: string) =>
  Verdict.extend({
    editedArgs: Refund.extend({
      orderId: z.literal(id).meta({ title: 'Order' }),
      amount: money.max(orderOf(id).total).meta({ title: 'Amount' }),
    }).optional(),
  })

const dollars = (sum: number | null) => sum?.toLocaleString('en-US', { style: 'currency', currency: 'USD' })

/** A crash came between a posting and its record, and the person has since given another answer. */
const tooLate = (what: string) =>
  new Error(`${what} on your earlier answer, before the server stopped. That stands.`)

const returnForm = {
  type: 'object',
  properties: {
    method: { type: 'string', title: 'Method', enum: ['pickup', 'drop-off'] },
    date: {
      type: 'string',
      title: 'Date',
      format: 'date',
      pattern: '^20(2[6-9]|[3-9][0-9])-',
      description: 'From 2026 to 2099.',
    },
    parcels: { type: 'integer', title: 'Parcels', minimum: 1, maximum: 5 },
    email: { type: 'string', title: 'Email', format: 'email' },
    fragile: { type: 'boolean', title: 'Fragile' },
    notes: { type: 'string', title: 'Notes' },
  },
  required: ['method', 'date', 'parcels'],
}

// The server has checked each answer against its `responseSchema` before `interrupt` returns it.
export const supportTools: SupportTool[] = [
  tool(
    'lookup_order',
    'Gives the item and total of an order.',
    z.object({ orderId }),
    async ({ orderId }) => ({ orderId, ...orderOf(orderId) }),
  ),

  tool('refund_order', 'Refunds an order, if a person approves.', Refund, async (proposed, call) => {
    const { orderId } = proposed
    // The key is the order, so that neither a second request nor a regenerated one can pay it again.
    const key = `refund/${orderId}`
    const refundByThisCall = () => {
      const posted = call.find(key)
      if (posted?.bySameTask === false)
        throw new Error(`Order ${orderId} has already been refunded (${dollars(posted.amount)}).`)
      return posted
    }
    if (proposed.amount > orderOf(orderId).total)
      throw new Error(`Order ${orderId} came to less than ${dollars(proposed.amount)}.`)
    const beforeCrash = refundByThisCall()

    const RefundVerdict = refundVerdictFor(orderId)
    const { approved, reason, editedArgs }: z.output<typeof RefundVerdict> = interrupt({
      toolCallId: call.id,
      message: `Refund ${dollars(proposed.amount)} for order ${orderId}?`,
      responseSchema: jsonSchema(RefundVerdict),
    })
    const { amount, reason: note } = editedArgs ?? proposed
    if (beforeCrash && (!approved || amount !== beforeCrash.amount))
      throw tooLate(`Order ${orderId} was refunded ${dollars(beforeCrash.amount)}`)
    if (!approved) return { orderId, refunded: false, reason }
    await call.post({ key, kind: 'refund', reference: orderId, amount, note })
    // Another call of the same pause may have refunded the order first.
    refundByThisCall()
    return { orderId, refunded: true, amount }
  }),

  tool(
    'issue_credit',
    'Gives a goodwill credit, if a person approves in time.',
    z.object({
      orderId,
      amount: money,
      validForSeconds: z.number().positive().max(3600).default(30),
    }),
    async ({ orderId, amount, validForSeconds }, call) => {
      orderOf(orderId)
      const { approved, reason }: z.output<typeof Verdict> = interrupt({
        toolCallId: call.id,
        message: `Give order ${orderId} a credit of ${dollars(amount)}?`,
        responseSchema: jsonSchema(Verdict),
        expiresAt: new Date(Date.now() + validForSeconds * 1000).toISOString(),
      })
      const key = `credit/${call.id}`
      if (!approved && call.find(key)) throw tooLate(`Order ${orderId} was credited ${dollars(amount)}`)
      if (!approved) return { orderId, credited: false, reason }
      await call.post({ key, kind: 'credit', reference: orderId, amount, note: 'Goodwill' })
      return { orderId, credited: true, amount }
    },
  ),

  tool('wire_transfer', 'Wires money, if the managers approve.', Wire, async (proposed, call) => {
    const { approved, reason, editedArgs }: z.output<typeof WireVerdict> = interrupt({
      toolCallId: call.id,
      message: `Wire ${dollars(proposed.amount)} to ${proposed.payee}?`,
      responseSchema: jsonSchema(WireVerdict),
    })
    const { payee, amount } = editedArgs ?? proposed
    const key = `wire/${call.id}`
    const beforeCrash = call.find(key)
    if (beforeCrash && (!approved || amount !== beforeCrash.amount || payee !== beforeCrash.note))
      throw tooLate(`${dollars(beforeCrash.amount)} was wired to ${beforeCrash.note}`)
    if (!approved) return { wired: false, reason }
    await call.post({ key, kind: 'wire', reference: 'transfer', amount, note: payee })
    return { wired: true, payee, amount }
  }),

  tool(
    'arrange_return',
    'Asks the person how to send an order back, and books it.',
    z.object({ orderId }),
    async ({ orderId }, call) => {
      const form: { method: string; date: string; parcels: number } | null = interrupt({
        toolCallId: call.id,
        reason: 'input_required',
        message: `How will the ${orderOf(orderId).item.toLowerCase()} of order ${orderId} come back?`,
        responseSchema: returnForm,
      })
      const booking =
        form &&
        `${form.method} of ${form.parcels} ${form.parcels === 1 ? 'parcel' : 'parcels'} on ${form.date}`
      const key = `return/${call.id}`
      const beforeCrash = call.find(key)
      if (beforeCrash && beforeCrash.note !== booking) throw tooLate(`The ${beforeCrash.note} was booked`)
      if (!booking) return { orderId, booked: false }
      await call.post({ key, kind: 'return', reference: orderId, amount: null, note: booking })
      return { orderId, booked: true, booking }
    },
  ),
]
