import { cardLabels, type CardLabels } from './labels/cards.ts'
import { chatLabels, type ChatLabels } from './labels/chat.ts'
import { errorLabels, type ErrorLabels } from './labels/errors.ts'
import { listLabels, type ListLabels } from './labels/lists.ts'

/** Every word that the components show. */
export interface Labels extends CardLabels, ChatLabels, ErrorLabels, ListLabels {}

/** Any of the words. A group, such as `kind`, may be given in part. */
export type SomeLabels = {
  [Name in keyof Labels]?: Labels[Name] extends (...args: never[]) => string
    ? Labels[Name]
    : Partial<Labels[Name]>
}

const isGroup = (word: unknown): word is object => typeof word === 'object' && word !== null

/** `base`, with each word that `given` has. A missing translation never leaves a button blank. */
export function mergeLabels<Group extends object>(base: Group, given: object = {}): Group {
  const merged = { ...base } as Record<string, unknown>
  for (const [name, word] of Object.entries(given)) {
    const old = merged[name]
    merged[name] = isGroup(old) && isGroup(word) ? mergeLabels(old, word) : (word ?? old)
  }
  return merged as Group
}

export const defaultLabels: Labels = { ...cardLabels, ...chatLabels, ...errorLabels, ...listLabels }
