import type { ChatClient, ChatError, ChatSnapshot, Interrupt } from '@holdpoint/client'

/** The events of `<holdpoint-chat>`. Each bubbles. */
export interface HoldpointEvents {
  'holdpoint-change': CustomEvent<ChatSnapshot>
  /** Once for each occurrence, and never for one that history has settled. */
  'holdpoint-interrupt': CustomEvent<Interrupt>
  /** An interrupt that was open in this element is settled, here or elsewhere. */
  'holdpoint-decision': CustomEvent<Interrupt>
  'holdpoint-error': CustomEvent<ChatError>
  /** The person opened or closed the launcher's panel. */
  'holdpoint-toggle': CustomEvent<{ open: boolean }>
}

declare global {
  interface GlobalEventHandlersEventMap extends HoldpointEvents {}
}

export function emit<Name extends keyof HoldpointEvents>(
  target: EventTarget,
  name: Name,
  detail: HoldpointEvents[Name]['detail'],
): void {
  target.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }))
}

/** Sends the client's changes as events of `target`, until the returned function is called. */
export function forwardChanges(client: ChatClient, target: EventTarget): () => void {
  let last = client.getSnapshot()
  return client.subscribe((snapshot) => {
    const before = last
    last = snapshot
    emit(target, 'holdpoint-change', snapshot)
    if (snapshot.error && snapshot.error !== before.error) emit(target, 'holdpoint-error', snapshot.error)
    if (snapshot.decisions === before.decisions) return
    for (const { key } of before.interrupts) {
      const decision = snapshot.decisions.findLast((settled) => settled.key === key)
      if (decision) emit(target, 'holdpoint-decision', decision)
    }
  })
}
