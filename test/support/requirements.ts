import { describe, test } from 'vitest'

/** A `describe` for suites that need a program: skipped where it is missing, but a failure in CI. */
export function describeWith(program: string, present: boolean) {
  return (name: string, suite: () => void) => {
    if (present) describe(name, suite)
    else if (process.env.CI === 'true') {
      test(name, () => {
        throw new Error(`${program} is missing, and CI may not skip this suite.`)
      })
    } else test.skip(`${name} (needs ${program})`, () => {})
  }
}
