import type { Dialect, RawEvent } from '../dialect.ts'
import { ChatError } from '../errors.ts'
import { defined } from '../json/values.ts'
import type { AgUiInterrupt } from '../protocol/messages.ts'
import { verdictOf } from '../thread/answers.ts'
import {
  answersOf,
  fieldsOf,
  hasNote,
  interruptsOf,
  metadataOf,
  pausedOn,
  textOf,
  withNote,
} from './common.ts'
import { type Backend, isNo, markingUnknownOutcomes } from './unknown-outcome.ts'

const APPROVAL = 'mastra:tool_approval'

const backend: Backend = {
  raised: (interrupt) => 'toolName' in metadataOf(interrupt, 'mastra'),
  mayHaveActed: (answer, { error }) => !isNo(answer) && !isRefusal(error),
}

/** For Mastra agents behind `@ag-ui/mastra`: tools that require approval, and tools that suspend. */
export function mastra(): Dialect {
  return {
    name: 'mastra',
    read: markingUnknownOutcomes(backend, () => (event) => {
      const interrupts = event.type === 'RUN_FINISHED' ? interruptsOf(event) : []
      return [interrupts.length > 0 ? pausedOn(event, interrupts.map(describeCall)) : event]
    }),
    request(input, context) {
      for (const { entry, interrupt } of answersOf(input, context)) {
        if (interrupt?.reason === APPROVAL && verdictOf(entry).editedArgs !== undefined) {
          throw new ChatError(
            'invalid-answer',
            'Mastra would ignore the edits and run the original arguments. Reject the call and say what to change.',
          )
        }
      }
      return input
    },
  }
}

/** Mastra's own refusals have no code, and a runtime in between may drop the adapter's. */
const isRefusal = ({ code, message }: RawEvent): boolean =>
  code === 'MASTRA_INVALID_TOOL_APPROVAL' ||
  /^(Agent ".*" resumeStream\(\)|Invalid tool approval answer) /.test(textOf(message) ?? '')

/** Mastra streams a call only after its approval, so until then the metadata is all there is to show. */
function describeCall(interrupt: AgUiInterrupt): AgUiInterrupt {
  if (hasNote(interrupt) || !interrupt.metadata?.mastra) return interrupt
  const { toolName, args, suspendPayload } = metadataOf(interrupt, 'mastra')
  const call = { toolName: textOf(toolName), input: args }
  return withNote(
    defined({ ...interrupt, message: interrupt.message ?? questionOf(suspendPayload) }),
    interrupt.reason === APPROVAL ? { ...call, kind: 'approval', canEdit: false } : call,
  )
}

/** What a tool gave to `suspend()` has no fixed shape. A lone value is shown as it is, and several by name. */
function questionOf(payload: unknown): string | undefined {
  const lines = Object.entries(fieldsOf(payload)).map(([name, value], _index, all) =>
    all.length === 1 && typeof value === 'string'
      ? value
      : `${name}: ${textOf(value) ?? JSON.stringify(value)}`,
  )
  return textOf(payload) ?? (lines.join('\n') || undefined)
}
