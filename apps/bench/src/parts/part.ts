import type { ClientName } from '../clients/catalogue.ts'

export interface Settings {
  /** Empty to measure Holdpoint alone. */
  peers: ClientName[]
  /** Picks workloads by a part of their name. */
  filter: string
  maxSamples: number
}

export interface Target {
  name: string
  value: number
  limit: number
}

export interface Findings {
  /** Markdown, by the name of its block in the docs. The first has the name of the part. */
  blocks: Record<string, string>
  targets: Target[]
  chart?: string
}

export type Part = (settings: Settings) => Promise<Findings>
