import { defineTool } from '@holdpoint/client'
import { tool } from 'ai'
import { z } from 'zod'

export const agentTools = {
  weather: tool({ inputSchema: z.object({ city: z.string() }), execute: async () => ({ degrees: 4 }) }),
  confirm: tool({ inputSchema: z.object({ question: z.string() }), outputSchema: z.boolean() }),
}

export const browserTools = {
  locate: defineTool({
    description: 'Where the person is',
    inputSchema: z.object({ precise: z.boolean() }),
    execute: async () => ({ latitude: 60 }),
  }),
  pickSeat: defineTool({
    description: 'Asks for a seat',
    inputSchema: z.object({ flight: z.string() }),
    outputSchema: z.object({ row: z.number() }),
  }),
}

export interface Support {
  state: { step: number }
  tools: typeof agentTools &
    typeof browserTools & {
      refund: {
        input: { order: string; amount: number }
        output: { paid: number }
        edits: { amount: number }
      }
    }
  activities: { progress: { percent: number } }
}

type Same<A, B> =
  (<Probe>() => Probe extends A ? 1 : 2) extends <Probe>() => Probe extends B ? 1 : 2 ? true : false

/** `typeOf(value).is<Type>()` compiles only if that is exactly its type, so `any` and `never` do not pass. */
export declare function typeOf<Actual>(value: Actual): {
  is<Expected>(...mismatch: Same<Actual, Expected> extends true ? [] : [never]): void
}
