import { applyPatch, type PatchOperation } from '../json/patch.ts'

/** The agent's state. Patches change private copies in place until `seal` hands the value out. */
export class SharedState {
  value: unknown = {}
  readonly #drafts = new Set<object>()

  /** Patches the state, or an activity's content. It throws, and changes nothing, if the patch does not fit. */
  patched(document: unknown, patch: PatchOperation[]): unknown {
    return applyPatch(document, patch, this.#drafts)
  }

  /** Returns the state. Later patches copy it first, so the returned value never changes. */
  seal(): unknown {
    if (this.#drafts.size) this.#drafts.clear()
    return this.value
  }
}
