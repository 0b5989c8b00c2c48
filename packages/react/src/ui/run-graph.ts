import type { Run } from '@holdpoint/client'

/** One row of the picture. Runs go down the page in order, and lines run in numbered lanes. */
export interface GraphRow {
  run: Run
  lane: number
  /** A line comes down to this run from its parent. */
  joined: boolean
  /** The lanes in which lines leave for its children. */
  leaving: number[]
  /** The lanes whose lines pass it by. */
  passing: number[]
}

/** A first child stays in its parent's lane, so a long chain of approvals is one straight line. */
export function graphOf(runs: Run[]): GraphRow[] {
  const children = new Map<string, number[]>()
  for (const [index, { id, parentId }] of runs.entries()) {
    if (parentId !== undefined) children.get(parentId)?.push(index)
    children.set(id, [])
  }
  /** For each lane, the row that its line leads to. */
  const boundFor: number[] = []
  const freeLane = (row: number): number => {
    const lane = boundFor.findIndex((target) => target < row)
    return lane < 0 ? boundFor.length : lane
  }
  return runs.map((run, row) => {
    const joined = boundFor.includes(row)
    const lane = joined ? boundFor.indexOf(row) : freeLane(row)
    const passing = boundFor.flatMap((target, other) => (target > row ? [other] : []))
    boundFor[lane] = row
    const leaving = (children.get(run.id) ?? []).map((child, order) => {
      const childLane = order === 0 ? lane : freeLane(row)
      boundFor[childLane] = child
      return childLane
    })
    return { run, lane, joined, leaving, passing }
  })
}
