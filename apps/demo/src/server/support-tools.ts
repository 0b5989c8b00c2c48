import { interrupt } from '@langchain/langgraph'
import { z } from 'zod'
import type { Posting } from './ledger.ts'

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
const Refund = z.object({
  orderId,
  amount: z.number().positive().meta({ title: 'Amount' }),
  reason: z.string().meta({ title: 'Reason' }),
})
const Verdict = z.object({ approved: z.boolean(), reason: z.string().optional() })
const RefundVerdict = Verdict.extend({ editedArgs: Refund.optional() })

const returnForm = {
  type: 'object',
  properties: {
    method: { type: 'string', title: 'Method', enum: ['pickup', 'drop-off'] },
    date: { type: 'string', title: 'Date', format: 'date' },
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
    const { approved, reason, editedArgs }: z.output<typeof RefundVerdict> = interrupt({
      toolCallId: call.id,
      message: `Refund $${proposed.amount.toFixed(2)} for order ${proposed.orderId}?`,
      responseSchema: jsonSchema(RefundVerdict),
    })
    if (!approved) return { orderId: proposed.orderId, refunded: false, reason }
    const { orderId, amount, reason: note } = editedArgs ?? proposed
    if (amount > orderOf(orderId).total)
      throw new Error(`Order ${orderId} came to less than $${amount.toFixed(2)}.`)
    await call.post({ kind: 'refund', reference: orderId, amount, note })
    return { orderId, refunded: true, amount }
  }),

  tool(
    'issue_credit',
    'Gives a goodwill credit, if a person approves in time.',
    z.object({
      orderId,
      amount: z.number().positive(),
      validForSeconds: z.number().positive().max(3600).default(30),
    }),
    async ({ orderId, amount, validForSeconds }, call) => {
      const { approved, reason }: z.output<typeof Verdict> = interrupt({
        toolCallId: call.id,
        message: `Give order ${orderId} a credit of $${amount.toFixed(2)}?`,
        responseSchema: jsonSchema(Verdict),
        expiresAt: new Date(Date.now() + validForSeconds * 1000).toISOString(),
      })
      if (!approved) return { orderId, credited: false, reason }
      await call.post({ kind: 'credit', reference: orderId, amount, note: 'Goodwill' })
      return { orderId, credited: true, amount }
    },
  ),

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
      if (!form) return { orderId, booked: false }
      const booking = `${form.method} of ${form.parcels} ${form.parcels === 1 ? 'parcel' : 'parcels'} on ${form.date}`
      await call.post({ kind: 'return', reference: orderId, amount: null, note: booking })
      return { orderId, booked: true, booking }
    },
  ),
]
