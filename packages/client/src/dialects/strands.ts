import type { Dialect } from '../dialect.ts'
import { defined } from '../json/values.ts'
import type { AgUiInterrupt } from '../protocol/messages.ts'
import { verdictOf } from '../thread/answers.ts'
import { answersOf, fieldsOf, textOf, withCards, withNote } from './common.ts'
import { actsUnlessRefused, type Backend, markingUnknownOutcomes } from './unknown-outcome.ts'

/** Strands writes where it paused into the id: `v1:<place>:<call id>:<uuid>`. */
const NATIVE_ID = /^v1:(\w+):(.+):[^:]+$/

const backend: Backend = {
  raised: (interrupt) => NATIVE_ID.test(String(fieldsOf(interrupt).id)),
  mayHaveActed: actsUnlessRefused(
    /^(UNKNOWN_INTERRUPT_ID|INTERRUPT_RESUME_ERROR|INTERRUPT_EXPIRED|PARTIAL_RESUME|INVALID_PAYLOAD|THREAD_BUSY)$/,
  ),
}

/** For Strands behind `ag-ui-strands`: `interrupt_on_call`, `interrupt()` in a tool or a hook, and `HumanInTheLoop`. */
export function strands(): Dialect {
  return {
    name: 'strands',
    read: markingUnknownOutcomes(backend, () => (event) => [withCards(event, describe)]),
    request(input, context) {
      const resume = answersOf(input, context).map(({ entry, interrupt }) => {
        const { approved } = verdictOf(entry)
        // The adapter's own examples test the answer for truth, and `{ approved: false }` is true in Python.
        const isVerdict =
          entry.status === 'resolved' && approved !== undefined && interrupt && isNative(interrupt)
        const saysMore = approved && Object.keys(fieldsOf(entry.payload)).length > 1
        return isVerdict && !saysMore ? { ...entry, payload: approved } : entry
      })
      return resume.length > 0 ? { ...input, resume } : input
    },
  }
}

/** The adapter's own `interrupt_on_call` approvals have a schema, and are plain AG-UI. */
const isNative = ({ id, responseSchema }: Pick<AgUiInterrupt, 'id' | 'responseSchema'>): boolean =>
  !responseSchema && NATIVE_ID.test(id)

/** What the agent asks is in `metadata.reason`, as text or as any other value. */
function describe(interrupt: AgUiInterrupt): AgUiInterrupt {
  if (!isNative(interrupt)) return interrupt
  const [, place, callId] = NATIVE_ID.exec(interrupt.id)!
  const asked = interrupt.metadata?.reason
  // `HumanInTheLoop` follows its question with the arguments, which the card shows anyway.
  const message = interrupt.message ?? textOf(asked)?.split('\n  Input: ')[0]
  if (place === 'before_tool_call')
    return withNote(defined({ ...interrupt, message, toolCallId: callId }), {})
  return withNote(defined({ ...interrupt, message }), typeof asked === 'string' ? {} : { input: asked })
}
