import type { Helpers } from '../helpers.ts'

type Push = (frame: unknown, id?: string) => void
type Frame = [frame: unknown, id: string]

/**
 * A saved stream has no mark where it reconnected, and an id that is text may come again on one connection too. So
 * frames count as delivered again only if they repeat, with the same ids and in order, all frames up to the last.
 */
export function overlapFilter({ isSameFrame, isNumberedId }: Helpers, push: Push): Push {
  const passed: Frame[] = []
  const firstIndexOf = new Map<string, number>()
  /** Frames that repeat those of `passed`, up to `next`. A file that ends here was cut in its overlap. */
  const held: Frame[] = []
  let next = 0

  const repeats = (index: number, frame: unknown, id?: string): boolean =>
    passed[index]![1] === id && isSameFrame(passed[index]![0], frame)

  function pass(frame: unknown, id: string): void {
    if (!firstIndexOf.has(id)) firstIndexOf.set(id, passed.length)
    passed.push([frame, id])
    push(frame, id)
  }

  return (frame, id) => {
    if (!id || isNumberedId(id)) return push(frame, id)
    if (!held.length || !repeats(next, frame, id)) {
      const first = held.length || id !== passed.at(-1)?.[1] ? firstIndexOf.get(id) : undefined
      if (first === undefined || !repeats(first, frame, id)) {
        for (const one of held.splice(0)) pass(...one)
        return pass(frame, id)
      }
      // An overlap begins, or one that was itself cut begins again.
      next = first
    }
    held.push([frame, id])
    if (++next === passed.length) held.length = 0
  }
}
