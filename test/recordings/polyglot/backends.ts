import { adk, agentFramework, agno, crewAi, langGraph, strands } from '@holdpoint/client/dialects'

/**
 * The rows of the table in docs/backends.md. `server` and `path` say where test/backends/polyglot runs each.
 * What a row leaves out has the value at the end of this file.
 */
export const backends = [
  {
    name: 'pydantic-ai',
    server: 'pydantic_ai',
    path: '/agent',
    edit: true,
    reason: true,
    browserTools: true,
  },
  {
    name: 'langgraph',
    server: 'langgraph',
    path: '/agent',
    dialect: langGraph,
    edit: true,
    reason: true,
    asksAgain: true,
  },
  {
    name: 'langgraph-outcome',
    server: 'langgraph',
    path: '/outcome',
    dialect: langGraph,
    edit: true,
    reason: true,
    asksAgain: true,
  },
  {
    name: 'agent-framework',
    server: 'agent_framework',
    path: '/agent',
    dialect: agentFramework,
    edit: true,
    mixed: false,
    browserTools: true,
  },
  { name: 'adk', server: 'adk', path: '/agent', dialect: adk, browserTools: true, retryReplies: false },
  {
    name: 'adk-outcome',
    server: 'adk',
    path: '/outcome',
    dialect: adk,
    browserTools: true,
    retryReplies: false,
  },
  { name: 'strands', server: 'strands', path: '/agent', browserTools: true },
  { name: 'strands-intervention', server: 'strands', path: '/intervention', dialect: strands },
  {
    name: 'agno',
    server: 'agno',
    path: '/agui',
    dialect: agno,
    reason: true,
    browserTools: true,
    retryReplies: false,
  },
  { name: 'crewai', server: 'crewai', path: '/agent', dialect: crewAi, kind: 'confirmation', batch: false },
  {
    name: 'crewai-outcome',
    server: 'crewai',
    path: '/outcome',
    dialect: crewAi,
    kind: 'confirmation',
    batch: false,
  },
  { name: 'go', server: 'go', path: '/agent', edit: true, reason: true },
].map(({ dialect, ...row }) => ({
  kind: 'approval',
  batch: true,
  mixed: true,
  browserTools: false,
  retryReplies: true,
  asksAgain: false,
  edit: false,
  reason: false,
  dialects: dialect ? [dialect()] : [],
  ...row,
}))
