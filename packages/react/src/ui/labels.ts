import { cardLabels, type CardLabels } from './labels/cards.ts'
import { chatLabels, type ChatLabels } from './labels/chat.ts'
import { errorLabels, type ErrorLabels } from './labels/errors.ts'
import type { ListLabels } from './labels/lists.ts'
import type { RequiredLabel } from './labels/required.ts'

/** The words that `<Chat>` shows. */
export interface BaseLabels extends CardLabels, ChatLabels, ErrorLabels {}

/** Every word that the components show. */
export interface AllLabels extends BaseLabels, ListLabels {}

/** The words of release 0.1. A translation of every word is a `typeof defaultLabels`. */
export interface Labels extends Pick<AllLabels, RequiredLabel> {
  runStatus: Omit<AllLabels['runStatus'], 'sleeping'>
}

/** Any of the words. A group, such as `kind`, may be given in part. */
export type SomeLabels = {
  [Name in keyof AllLabels]?: AllLabels[Name] extends (...args: never[]) => string
    ? AllLabels[Name]
    : Partial<AllLabels[Name]>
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

export const baseLabels: BaseLabels = { ...cardLabels, ...chatLabels, ...errorLabels }
