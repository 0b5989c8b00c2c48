export interface Limits {
  /** The size of one event. Default: 16 MiB. */
  eventBytes: number
  /** How deep JSON may nest. Default: 256. */
  depth: number
  /** The size of one history. Default: 512 MiB. */
  historyBytes: number
  /** Requests in a row that no person asked for. Default: 25. */
  continuations: number
}

export const defaultLimits: Limits = {
  eventBytes: 16 * 2 ** 20,
  depth: 256,
  historyBytes: 512 * 2 ** 20,
  continuations: 25,
}
