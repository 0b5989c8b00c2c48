import type { Dialect } from '@holdpoint/client'
import {
  adk,
  agentFramework,
  agno,
  aiSdk,
  copilotKit,
  crewAi,
  dotnet,
  langGraph,
  mastra,
  strands,
  tanStack,
} from '@holdpoint/client/dialects'
import { UsageError } from './terminal.ts'

const known = Object.entries({
  tanStack,
  langGraph,
  mastra,
  copilotKit,
  aiSdk,
  agentFramework,
  adk,
  strands,
  agno,
  crewAi,
  dotnet,
})

/** Takes `langGraph`, `langgraph` and `lang-graph` alike, one at a time or with commas between. */
export const dialectsNamed = (names: string[] = []): Dialect[] =>
  names
    .flatMap((list) => list.split(','))
    .map((name) => {
      const [, make] =
        known.find(([own]) => own.toLowerCase() === name.replaceAll('-', '').toLowerCase()) ?? []
      if (make) return make()
      throw new UsageError(
        `There is no dialect "${name}". Choose from ${known.map(([own]) => own).join(', ')}.`,
      )
    })
