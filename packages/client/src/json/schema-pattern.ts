// A `pattern` was written for the agent's language, and a running RegExp cannot be stopped.

/** `(a+)+` and back references can take exponential time. `\A`, `\Z` and `[:alpha:]` are not JavaScript. */
const UNSAFE_OR_FOREIGN = /\)[*+{]|\\[\dkAZz]|\[:/
/** In Python, Rust and .NET these cover all of Unicode, so that `\w+` matches "José". */
const UNICODE_CLASS = /\\[wdb]/i

/**
 * Whether `text` matches. It is `undefined` if the agent might judge otherwise, or if the worst case would
 * take more steps than the budget has left.
 */
export function matches(pattern: string, text: string, budget: { matchSteps: number }): boolean | undefined {
  if (UNSAFE_OR_FOREIGN.test(pattern) || (UNICODE_CLASS.test(pattern) && /[^ -~\s]/.test(text)))
    return undefined
  // Backtracking may try every start, every length of each repetition, and both ways of each choice.
  const operators = pattern.replace(/\\.|\(\?|\[(\\.|[^\]\\])*\]/g, '')
  const count = (operator: RegExp) => operators.split(operator).length - 1
  const starts = /^\^[^|]*$/.test(pattern) ? 0 : 1
  const steps = (text.length + 1) ** (starts + count(/[*+,]/)) * 2 ** count(/[?|]/) * pattern.length
  if (steps > budget.matchSteps) return undefined
  budget.matchSteps -= steps
  // Many patterns in use are invalid under `u`.
  for (const flags of ['u', '']) {
    try {
      return new RegExp(pattern, flags).test(text)
    } catch {
      continue
    }
  }
  return undefined
}
