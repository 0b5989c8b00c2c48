import type { Interrupt } from '@holdpoint/client'

export interface Placement {
  /** By message id, records before open cards. */
  beside: Map<string, Interrupt[]>
  /** Those whose message is not in the transcript. They are shown after it. */
  loose: Interrupt[]
}

export function place(messageIds: string[], interrupts: Interrupt[]): Placement {
  const placement: Placement = { beside: new Map(), loose: [] }
  const shown = new Set(interrupts.length > 0 ? messageIds : [])
  for (const interrupt of interrupts) {
    const { messageId } = interrupt
    if (messageId === undefined || !shown.has(messageId)) placement.loose.push(interrupt)
    else placement.beside.set(messageId, [...(placement.beside.get(messageId) ?? []), interrupt])
  }
  return placement
}
