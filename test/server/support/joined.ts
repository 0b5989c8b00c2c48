/** The same events, however their deltas were cut. */
export function joined(events) {
  const result = []
  for (const event of events) {
    const last = result.at(-1)
    const continues =
      typeof event.delta === 'string' &&
      JSON.stringify({ ...last, delta: '' }) === JSON.stringify({ ...event, delta: '' })
    if (continues) last.delta += event.delta
    else result.push({ ...event })
  }
  return result
}
