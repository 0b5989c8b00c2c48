import type { RawEvent } from './dialect.ts'
import type { AgUiInterrupt } from './protocol/messages.ts'

/** The name of the dialect without which this event would give no card, or one that cannot be answered. */
export function dialectNeededBy(event: RawEvent): string | undefined {
  const { type } = event
  if (type === 'CUSTOM' && event.name === 'on_interrupt')
    return (event.value as Partial<AgUiInterrupt> | null)?.metadata?.crewai ? 'crewAi' : 'langGraph'
  if (event.toolCallName === 'adk_request_confirmation') return 'adk'
  if (type === 'start' || type === 'start-step') return 'aiSdk'
  if (type !== 'RUN_FINISHED') return undefined

  const { outcome, metadata: run } = event as {
    outcome?: { interrupts?: (Partial<AgUiInterrupt> | null)[] }
    metadata?: { finishReason?: unknown }
  }
  if (!Array.isArray(outcome?.interrupts)) return undefined
  for (const interrupt of outcome.interrupts) {
    const metadata = interrupt?.metadata ?? {}
    // A dialect leaves a note on each interrupt that it has read.
    if (metadata.holdpoint) continue
    if (metadata.langgraph) return 'langGraph'
    if (metadata.mastra) return 'mastra'
    if (metadata.crewai) return 'crewAi'
    if (metadata.agent_framework) return 'agentFramework'
    if (/^v1:\w+:/.test(String(interrupt?.id)) && !interrupt?.responseSchema) return 'strands'
    if (String(interrupt?.message).startsWith('Approval required for tool call: ')) return 'dotnet'
    if (metadata['tanstack:interruptBinding'] && metadata.kind !== 'approval') return 'tanStack'
    if (run?.finishReason === 'tool-calls' && interrupt?.id === interrupt?.toolCallId) return 'copilotKit'
  }
  return undefined
}
