import type { Format } from '../workloads/generators.ts'

interface Client {
  label: string
  /** The driver's file in this folder, and its export. */
  file: string
  driver?: string
  format?: Format
}

const catalogue = {
  floor: { label: 'Floor', file: 'floor.ts' },
  holdpoint: { label: 'Holdpoint', file: 'holdpoint.ts' },
  tanstack: { label: 'TanStack AI', file: 'tanstack.ts' },
  'ag-ui': { label: 'AG-UI', file: 'ag-ui.ts' },
  'ag-ui-coalesce': { label: 'AG-UI, coalesce', file: 'ag-ui.ts', driver: 'openCoalescing' },
  'ai-sdk': { label: 'AI SDK', file: 'ai-sdk.ts', format: 'ai-sdk' },
} satisfies Record<string, Client>

export type ClientName = keyof typeof catalogue

export const clients: Record<ClientName, Client> = catalogue
export const peers: ClientName[] = ['tanstack', 'ag-ui', 'ag-ui-coalesce', 'ai-sdk']
