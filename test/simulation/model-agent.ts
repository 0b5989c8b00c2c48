// An agent with no protection of its own: it acts on whatever it is sent, and counts.
import type { AgUiEvent, ResumeEntry, RunInput } from '@holdpoint/client'
import {
  approvalInterrupt,
  runEvents,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import type { Random } from './random.ts'

/** The ways in which real servers differ. */
export interface Habits {
  /** What a run's start says about the request. */
  echo: 'nothing' | 'parent' | 'input'
  /** Interrupt ids start again with each pause. */
  reusesIds: boolean
  /** How far its clock is from the device's. Its requests expire by its own clock. */
  clockSkewMs: number
}

/** Longer than any schedule, and shorter than the skew. */
const lifetimeMs = 15 * 60_000

export function modelAgent(random: Random, habits: Habits, note: (line: string) => void) {
  const runs: AgUiEvent[][] = []
  /** For each gated call, every answer that arrived. */
  const answers = new Map<string, (ResumeEntry & { runId: string })[]>()
  /** The text of the message that began each turn. */
  const prompts: string[] = []
  const faults: string[] = []
  /** For each gated call, the arguments that it ran with, as JSON. */
  const ran = new Map<string, string[]>()
  /** For each request, the last user message and what `forwardedProps` said of its turn. */
  const turns: { prompt: unknown; override: unknown }[] = []
  const argumentsOf = (id: string) => ({ id, amount: 100 })
  const callOfInterrupt = new Map<string, string>()
  const askers = new Map<string, string[]>()
  let serial = 0

  function settleCalls({ resume = [], runId, parentRunId }: RunInput): AgUiEvent[] {
    return resume.flatMap((entry) => {
      const toolCallId = callOfInterrupt.get(`${parentRunId} ${entry.interruptId}`)
      if (!toolCallId) {
        faults.push(`an answer to ${entry.interruptId}, which ${parentRunId} never asked`)
        return []
      }
      const attempt = answers.get(toolCallId)!.push({ ...entry, runId })
      const { approved, editedArgs = argumentsOf(toolCallId) } = Object(entry.payload)
      if (approved) ran.set(toolCallId, [...(ran.get(toolCallId) ?? []), JSON.stringify(editedArgs)])
      const result = toolResultEvent(toolCallId, entry.payload ?? entry.status)
      return [{ ...result, messageId: `${toolCallId}-result-${attempt}` } as AgUiEvent]
    })
  }

  function check({ messages, resume, parentRunId }: RunInput) {
    if (resume?.length) {
      for (const [id, runIds] of askers) {
        // An id that another run raised too has one card, which may be the other run's.
        const owed = runIds.length === 1 && runIds[0] === parentRunId
        if (owed && !resume.some((entry) => entry.interruptId === id)) faults.push(`a batch without ${id}`)
      }
      return
    }
    for (const { id } of messages.flatMap((message) => ('toolCalls' in message && message.toolCalls) || [])) {
      const results = messages.filter((message) => message.role === 'tool' && message.toolCallId === id)
      if (results.length !== 1) faults.push(`a request with ${results.length} results for ${id}`)
    }
  }

  function gatedCalls(runId: string, count: number) {
    const ids = Array.from({ length: count }, () => `pay-${++serial}`)
    const interrupts = ids.map((toolCallId, index) => {
      const id = habits.reusesIds ? `gate-${index}` : `gate-${toolCallId}`
      callOfInterrupt.set(`${runId} ${id}`, toolCallId)
      askers.set(id, [...(askers.get(id) ?? []), runId])
      answers.set(toolCallId, [])
      const expiresAt = habits.clockSkewMs
        ? new Date(Date.now() + habits.clockSkewMs + lifetimeMs).toISOString()
        : undefined
      return approvalInterrupt(toolCallId, { id, canEdit: true, expiresAt })
    })
    return { interrupts, events: ids.flatMap((id) => toolCallEvents(id, 'pay', argumentsOf(id))) }
  }

  function run(input: RunInput): AgUiEvent[] {
    const { runId, threadId, parentRunId, resume, messages } = input
    note(`  agent gets ${runId} ${JSON.stringify(resume?.length ? resume : messages.at(-1))}`)
    check(input)
    turns.push({
      prompt: messages.findLast(({ role }) => role === 'user')?.content,
      override: Object(input.forwardedProps).turn,
    })
    const last = messages.at(-1)
    const prompt = !resume?.length && last?.role === 'user' ? last : undefined
    if (prompt) prompts.push(prompt.content as string)

    const results = settleCalls(input)
    // A request that comes again under its id counts, but one id stays one run.
    const known = runs.find(([start]) => 'runId' in start! && start.runId === runId)
    if (known) return known

    const body = [...results, ...textEvents(`text-${++serial}`, `Café №${serial} is 開いた 🙂`)]
    if (random.chance(0.3)) body.push({ type: 'STATE_SNAPSHOT', snapshot: { seen: [] } })
    if (random.chance(0.5))
      body.push({ type: 'STATE_DELTA', delta: [{ op: 'add', path: '/seen/-', value: serial }] })
    const busy = random.chance(prompt ? 0.85 : 0.3)
    const gated = gatedCalls(runId, busy && random.chance(0.7) ? 1 + random.below(3) : 0)
    body.push(...gated.events)
    if (busy && random.chance(gated.interrupts.length ? 0.15 : 0.9)) {
      body.push(...toolCallEvents(`local-${++serial}`, random.pick(['print', 'erase'])))
    }
    const error = !busy && random.chance(0.1) ? { message: 'The model is overloaded.' } : undefined
    const echo = {
      nothing: {},
      parent: { parentRunId },
      input: { resume, messages: prompt ? [prompt] : [] },
    }[habits.echo]
    const events = runEvents({ runId, threadId, interrupts: gated.interrupts, error, ...echo }, body)
    const calls = body.flatMap((event) => (event.type === 'TOOL_CALL_START' ? [event.toolCallId] : []))
    note(`    calls [${calls.join()}], ${events.at(-1)!.type}`)
    runs.push(events)
    return events
  }

  return { run, runs, answers, ran, turns, prompts, faults, habits }
}

export type ModelAgent = ReturnType<typeof modelAgent>
