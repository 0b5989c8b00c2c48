import type { Helpers } from '../helpers.ts'

type Push = (frame: unknown, id?: string) => void

/**
 * A saved stream has no mark where it reconnected, and an id that is text may come again on one connection too. So
 * frames count as delivered again only if they repeat, with the same ids and in order, all frames up to the last.
 */
export function overlapFilter({ isSameFrame, isNumberedId }: Helpers, push: Push): Push {
  const passed: [frame: unknown, id: string][] = []
  const firstIndexOf = new Map<string, number>()
  /** Frames that repeat those of `passed` from `start` on. A file that ends here was cut in its overlap. */
  let held: typeof passed = []
  let start = 0

  const repeats = (index: number, frame: unknown, id?: string): boolean =>
    passed[index]![1] === id && isSameFrame(passed[index]![0], frame)

  function pass(frame: unknown, id?: string): void {
    if (id && !isNumberedId(id)) {
      if (!firstIndexOf.has(id)) firstIndexOf.set(id, passed.length)
      passed.push([frame, id])
    }
    push(frame, id)
  }

  return (frame, id) => {
    if (held.length && !repeats(start + held.length, frame, id)) {
      for (const [heldFrame, heldId] of held.splice(0)) pass(heldFrame, heldId)
    }
    if (!held.length) {
      const first = id === undefined || id === passed.at(-1)?.[1] ? undefined : firstIndexOf.get(id)
      if (first === undefined || !repeats(first, frame, id)) return pass(frame, id)
      start = first
    }
    if (start + held.push([frame, id!]) === passed.length) held = []
  }
}
