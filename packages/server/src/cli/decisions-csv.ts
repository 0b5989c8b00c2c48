// The audit trail as RFC 4180 CSV, for a spreadsheet.
import { decisionOf, verdictOf } from '@holdpoint/client/internal'
import { decidedAtOf } from '../audit/decisions.ts'
import type { DecisionRecord } from '../options.ts'
import { plain } from './terminal.ts'

const json = (value: unknown) => (value === undefined ? undefined : JSON.stringify(value))

const columns: Record<string, (record: DecisionRecord) => string | undefined> = {
  decided_at: ({ interrupt }) => decidedAtOf(interrupt),
  thread_id: ({ threadId }) => threadId,
  owner_id: ({ ownerId }) => ownerId,
  key: ({ interrupt }) => interrupt.key,
  tool: ({ interrupt }) => interrupt.toolName,
  question: ({ interrupt }) => interrupt.message,
  // An open card that ended with its thread may hold an answer that never counted.
  decision: ({ interrupt }) =>
    interrupt.dismissed
      ? 'dismissed'
      : interrupt.status === 'superseded'
        ? 'superseded'
        : decisionOf(interrupt),
  by: ({ interrupt }) => interrupt.answer?.by ?? interrupt.dismissed?.by,
  via: ({ interrupt }) => interrupt.answer?.via,
  reason: ({ interrupt }) => interrupt.answer?.reason,
  proposed: ({ interrupt }) => interrupt.inputText ?? json(interrupt.input),
  edited: ({ interrupt }) => json(verdictOf(interrupt.answer).editedArgs),
  answer: ({ interrupt }) => json(interrupt.answer?.payload),
  required: ({ interrupt }) => json(interrupt.required),
  votes: ({ interrupt }) => json(interrupt.votes),
  edits: ({ interrupt }) => json(interrupt.edits),
  unconfirmed: ({ interrupt }) => json(interrupt.unconfirmed),
}

/**
 * A spreadsheet runs a cell that starts with one of these signs, in their full-width forms too. Where its locale
 * parts cells at semicolons, it ignores our quotes, and a cell can also start after one.
 */
const formulaStart = /(^|;)(?=[\s"]*[=+\-@＝＋－＠])/gu

const cell = (text = '') => `"${plain(text).replace(formulaStart, "$1'").replaceAll('"', '""')}"`

/** Without the byte order mark, Excel does not read the file as UTF-8. */
export const csvHeader: string = `\uFEFF${Object.keys(columns).join()}\r\n`

export const csvRow = (record: DecisionRecord): string =>
  `${Object.values(columns)
    .map((column) => cell(column(record)))
    .join()}\r\n`
