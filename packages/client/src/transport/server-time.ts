/** The server's time now, in epoch milliseconds. NaN if the response has no `Date`, or CORS hides it. */
export function serverTimeOf({ headers }: Response): number {
  // A cache keeps the original `Date`, and gives the seconds since then in `Age`.
  const second = Date.parse(headers.get('date') ?? '') + (Number(headers.get('age')) || 0) * 1000
  // `Date` has whole seconds. The moment within it that is nearest our own clock leaves a right clock as it is.
  return Math.min(Math.max(Date.now(), second), second + 999)
}
