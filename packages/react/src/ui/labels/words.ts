export type Words<Key extends string> = Record<Key, string>

export const plural = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`
const two = (count: number): string => String(count).padStart(2, '0')

export function duration(seconds: number): string {
  const minutes = Math.floor(seconds / 60)
  const hours = Math.floor(minutes / 60)
  if (hours >= 48) return plural(Math.floor(hours / 24), 'day')
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes}:${two(seconds % 60)}`
}
