import type { AgUiEvent } from './events.ts'
import { isFact } from './extensions.ts'
import { itemEventOf, type ItemIds } from './items.ts'

type Subject = ItemIds & { parentMessageId?: string; parentSubagentRunId?: string }

/** Returns a function that takes a stream's expanded events in turn, and says which rule one breaks, if any. */
export function createSequenceCheck(): (event: AgUiEvent) => string | undefined {
  let phase: 'idle' | 'running' | 'failed' = 'idle'
  /** The owner of every item that this run has started. */
  const owners = new Map<string, string | undefined>()
  const open = new Set<string>()

  function checkRun(type: AgUiEvent['type']): string | undefined {
    const before = phase
    if (type === 'RUN_STARTED') {
      phase = 'running'
      owners.clear()
      open.clear()
      return before === 'running' ? 'came while a run was open' : undefined
    }
    phase = type === 'RUN_ERROR' ? 'failed' : 'idle'
    if (type === 'RUN_ERROR' ? before === 'failed' : before !== 'running') return 'came outside a run'
    const [unclosed] = open
    return type === 'RUN_FINISHED' && unclosed ? `came while ${unclosed} was open` : undefined
  }

  function checkStart(kind: string, item: string, subject: Subject): string | undefined {
    const { subagentRunId: owner, parentMessageId, parentSubagentRunId } = subject
    if ((kind === 'SUBAGENT' ? owners : open).has(item)) return `starts ${item} again`
    if (parentSubagentRunId !== undefined && !owners.has(`SUBAGENT "${parentSubagentRunId}"`)) {
      return `names the unknown parent "${parentSubagentRunId}"`
    }
    // A call belongs to its message's owner, and an item that is reopened to whoever opened it first.
    const parent = kind === 'TOOL_CALL' && `TEXT_MESSAGE "${parentMessageId}"`
    const inherited = [parent, item].flatMap((key) => (key && owners.has(key) ? [owners.get(key)] : []))
    const [expected] = [...inherited, owner]
    open.add(item)
    owners.set(item, expected)
    return inherited.every((other) => other === (owner ?? expected))
      ? undefined
      : `gives ${item} another owner`
  }

  return (event) => {
    if (isFact(event)) return undefined
    if (event.type.startsWith('RUN_')) return checkRun(event.type)
    if (phase !== 'running') return 'came outside a run'
    const about = itemEventOf(event)
    if (!about) return undefined
    const { item } = about
    const owner = (event as Subject).subagentRunId
    if (about.phase === 'start') return checkStart(about.kind, item, event as Subject)
    if (!open.has(item)) return `came while ${item} was not open`
    if (about.phase === 'end') open.delete(item)
    return owner === undefined || owner === owners.get(item) ? undefined : `gives ${item} another owner`
  }
}
