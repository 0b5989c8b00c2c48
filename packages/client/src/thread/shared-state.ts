import { applyPatch, type PatchOperation } from '../json/patch.ts'

/** The agent's state. Patches change private copies in place until someone is given a look. */
export class SharedState {
  value: unknown = {}
  readonly #drafts = new Set<object>()

  /** Patches the state, or an activity's content. It throws, and changes nothing, if the patch does not fit. */
  patched(document: unknown, patch: PatchOperation[]): unknown {
    return applyPatch(document, patch, this.#drafts)
  }

  /** From here on, nothing that was patched so far changes. */
  seal(): unknown {
    if (this.#drafts.size) this.#drafts.clear()
    return this.value
  }
}
