import { jsonEqual } from '../json/values.ts'

export interface Viewed<View> {
  view?: View
  /** Its place in the list that shows it. */
  index?: number
  touched?: boolean
}

export type Finder<View> = (view: View) => View | undefined

/** Gives back `previous` if nothing changed, so that subscribers can compare by identity. */
export const reuse = <View>(previous: View | undefined, next: View): View =>
  jsonEqual(previous, next) ? previous! : next

/** A list of drafts that publishes immutable views, and renders only the drafts that were touched. */
export class ViewList<Draft extends Viewed<View>, View> {
  drafts: Draft[] = []
  #views: View[] = []
  #published: View[] = []
  #changed = false
  #reordered = false
  #touched: Draft[] = []
  readonly #render: (draft: Draft) => View
  readonly #equal: (a: View, b: View) => boolean

  constructor(render: (draft: Draft) => View, equal: (a: View, b: View) => boolean = jsonEqual) {
    this.#render = render
    this.#equal = equal
  }

  /** The private state that a stored fold needs: see `ThreadReplica.foldState`. */
  get stored(): object[] {
    return [this.#touched]
  }

  has(draft: Draft): boolean {
    return draft.index !== undefined && this.drafts[draft.index] === draft
  }

  add(draft: Draft): void {
    if (!this.has(draft)) draft.index = this.drafts.push(draft) - 1
    this.touch(draft)
  }

  touch(draft: Draft): void {
    if (!draft.touched) this.#touched.push(draft)
    draft.touched = true
  }

  replace(drafts: Draft[]): void {
    this.drafts = drafts
    drafts.forEach((draft, index) => (draft.index = index))
    this.#reordered = true
  }

  /** Brings the touched drafts' views up to date. `earlier` finds those from before the log was folded again. */
  prepare(earlier?: Finder<View>): void {
    if (!this.#touched.length) return
    for (const draft of this.#touched) {
      draft.touched = false
      const next = this.#render(draft)
      const shown = draft.view ?? earlier?.(next)
      const view = (draft.view = shown && this.#equal(shown, next) ? shown : next)
      if (this.#reordered || !this.has(draft) || this.#views[draft.index!] === view) continue
      this.#views[draft.index!] = view
      this.#changed = true
    }
    this.#touched = []
  }

  publish(earlier?: Finder<View>): View[] {
    this.prepare(earlier)
    if (this.#reordered) {
      this.#views = this.drafts.map((draft) => (draft.view ??= this.#render(draft)))
      this.#changed = !jsonEqual(this.#views, this.#published)
    }
    if (this.#changed) this.#published = this.#views.slice()
    this.#changed = this.#reordered = false
    return this.#published
  }
}
