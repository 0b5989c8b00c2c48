// Thread titles, as both browser storage and the thread server make them.

/** Of a name that a person gives, in characters. */
export const maxTitleLength = 200
const defaultTitleLength = 80

/** One line, with no control characters or half emoji, which some databases refuse. */
export const cleanTitle = (text: string): string => text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim()

/** A character takes at most two units of a string, so a long text is never read to its end. */
const firstCharacters = (text: string, count: number): string =>
  Array.from(text.slice(0, 2 * count))
    .slice(0, count)
    .join('')

export const isTitleTooLong = (title: string): boolean => firstCharacters(title, maxTitleLength) !== title

/** The title of a thread that has no name: the start of its first message. */
export function defaultTitle(content: string | readonly { type: string; text?: string }[] = ''): string {
  const text =
    typeof content === 'string'
      ? content
      : content.map((part) => (part.type === 'text' ? part.text : '')).join(' ')
  return firstCharacters(cleanTitle(text.trimStart().slice(0, 1000)), defaultTitleLength).trimEnd()
}
