import type { ChatSnapshot } from '@holdpoint/client'
import { noteOf } from '@holdpoint/client/internal'
import type { RunRow } from '../store/tables.ts'

/** How many calls of the last turn wait for a person, in tools that the browser declared as questions. */
export function countQuestions({ messages, runs }: ChatSnapshot, { id, extras }: RunRow): number {
  const questions = extras.tools?.filter((tool) => noteOf<{ kind: string }>(tool).kind === 'input') ?? []
  const status = runs.findLast((run) => run.id === id)?.status
  if (questions.length === 0 || (status !== 'succeeded' && status !== 'paused')) return 0
  const names = new Set(questions.map(({ name }) => name))
  return messages
    .slice(messages.findLastIndex(({ role }) => role === 'user') + 1)
    .flatMap(({ parts }) => parts)
    .filter(
      (part) => part.type === 'tool-call' && part.state === 'input-available' && names.has(part.toolName),
    ).length
}
