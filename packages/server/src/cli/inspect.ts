import { createReadStream } from 'node:fs'
import { parseArgs } from 'node:util'
import { ChatClient, type Interrupt, type Run } from '@holdpoint/client'
import { dialectsNamed } from './dialects.ts'
import { print, UsageError } from './terminal.ts'

const flags = { json: { type: 'boolean' }, dialect: { type: 'string', multiple: true } } as const
/** A long chain of runs stops moving to the right. */
const maxIndent = 24

export async function inspect(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, options: flags, allowPositionals: true })
  const [file] = positionals
  if (!file || positionals.length > 1) throw new UsageError('inspect needs one file.')
  const notes = new Set<string>()
  const chat = new ChatClient({
    dialects: dialectsNamed(values.dialect),
    onDiagnostic: ({ message }) => notes.size < 20 && notes.add(message),
  })
  const result = await chat.replay(file === '-' ? process.stdin : createReadStream(file))
  const { threadId, status, wakesAt, runs, ...snapshot } = chat.getSnapshot()
  chat.dispose()
  if (!result.ok) throw result.error

  const interrupts = [...snapshot.decisions, ...snapshot.interrupts].map((interrupt) => ({
    ...interrupt,
    open: snapshot.interrupts.includes(interrupt),
    why: explain(interrupt),
  }))
  if (values.json)
    return print(
      JSON.stringify({ threadId, status, wakesAt, runs, interrupts, diagnostics: [...notes] }, null, 2).split(
        '\n',
      ),
    )
  print([
    `Thread ${threadId}: ${status}${wakesAt ? ` until ${wakesAt}` : ''}, ${count(runs.length, 'run')}, ${count(snapshot.interrupts.length, 'open interrupt')}`,
    '',
    ...treeLines(runs, interrupts),
    ...[...notes].map((note) => `Note: ${note}`),
  ])
}

const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? '' : 's'}`

function explain({ status, settledBy, error, expiresAt }: Interrupt): string {
  switch (settledBy?.rule) {
    case 'result':
      return `run ${settledBy.runId} carries the result of its tool call`
    case 'continuation':
      return `run ${settledBy.runId} went on from it`
    case 'lineage':
      return `run ${settledBy.runId} descends from its run`
    case 'raised-again':
      return `run ${settledBy.runId} raised it again`
  }
  switch (status) {
    case 'pending':
      return 'no later run answers it or continues its run'
    case 'staged':
      return 'an answer was chosen, and has not been sent'
    case 'submitting':
      return 'an answer was sent, and its run has shown nothing yet'
    case 'failed':
      return `the run that took its answer came to nothing: ${error?.message}`
    case 'expired':
      return `it expired at ${expiresAt}, and can only be cancelled`
    case 'superseded':
      return 'it was dismissed'
    default:
      return 'a browser tool asked, and was answered'
  }
}

function interruptLines({
  id,
  toolName,
  message,
  reason,
  status,
  answer,
  open,
  why,
}: Interrupt & { open: boolean; why: string }): string[] {
  const lines = [
    `? ${id} (${toolName ?? message ?? reason}): ${open ? 'open' : 'settled'}, ${status}`,
    `  because ${why}`,
  ]
  if (!answer) return lines
  const facts = [
    JSON.stringify(answer.payload) ?? answer.status,
    answer.by && `by ${answer.by}`,
    answer.at && `at ${answer.at}`,
    answer.reason && `(${answer.reason})`,
  ]
  return [...lines, `  answer ${facts.filter(Boolean).join(' ')}`]
}

function grouped<Item>(
  items: Item[],
  keyOf: (item: Item) => string | undefined,
): Map<string | undefined, Item[]> {
  const groups = new Map<string | undefined, Item[]>()
  for (const item of items) {
    const group = groups.get(keyOf(item))
    if (group) group.push(item)
    else groups.set(keyOf(item), [item])
  }
  return groups
}

/** Each run under its parent. It keeps a stack of its own, since lineage may be very deep, or have a cycle. */
function treeLines(runs: Run[], interrupts: Parameters<typeof interruptLines>[0][]): string[] {
  const ids = new Set<string | undefined>(runs.map(({ id }) => id))
  const children = grouped(runs, ({ parentId }) => parentId)
  const raised = grouped(interrupts, ({ runId }) => runId)
  const roots = runs.filter(({ parentId }) => !ids.has(parentId))
  const stack = [...roots, ...runs].reverse().map((run) => ({ run, depth: 0 }))
  const lines: string[] = []
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { run, depth } = next
    if (!ids.delete(run.id)) continue
    const indent = '  '.repeat(Math.min(depth, maxIndent))
    lines.push(`${indent}${run.id}: ${run.status}${run.error ? ` (${run.error.message})` : ''}`)
    for (const line of raised.get(run.id)?.flatMap(interruptLines) ?? []) lines.push(`${indent}  ${line}`)
    for (const child of children.get(run.id)?.toReversed() ?? []) stack.push({ run: child, depth: depth + 1 })
  }
  return lines
}
