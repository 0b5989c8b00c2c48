import { useQuery, type UseQueryResult } from '@tanstack/react-query'

export interface Agent {
  id: string
  name: string
  description: string
  prompts: { label: string; text: string }[]
}

export interface DemoInfo {
  model: { scripted: boolean; name: string }
  agents: Agent[]
}

export interface LedgerEntry {
  id: number
  kind: string
  reference: string
  amount: number | null
  note: string
  threadId: string
  at: string
}

async function get<Body>(path: string): Promise<Body> {
  const response = await fetch(`/api/${path}`)
  if (!response.ok) throw new Error(`The demo's server answered ${response.status}.`)
  return (await response.json()) as Body
}

export const useDemoInfo = (): DemoInfo | undefined =>
  useQuery({ queryKey: ['demo'], queryFn: () => get<DemoInfo>('demo'), staleTime: Infinity }).data

export const useLedger = (): UseQueryResult<{ entries: LedgerEntry[] }> =>
  useQuery({
    queryKey: ['ledger'],
    queryFn: () => get<{ entries: LedgerEntry[] }>('ledger'),
    refetchInterval: 5000,
  })

export function useAgent(threadId: string): Agent | undefined {
  const agents = useDemoInfo()?.agents
  return agents?.find(({ id }) => threadId.startsWith(`${id}-`)) ?? agents?.[0]
}
