import { randomUUID } from 'node:crypto'
import type { AgUiEvent } from '@holdpoint/client'
import { eventOf, type Fact } from '@holdpoint/client/internal'
import type { Note } from './pause.ts'

/** The id lets a client tell a fact that is delivered again. */
export const factEvent = (fact: Fact): AgUiEvent => eventOf({ ...fact, id: randomUUID() })

export const noteFact = ({ key, card, answer, terms }: Note): Fact => ({
  kind: 'approval',
  key,
  card,
  answer,
  terms,
})

export const dismissalFacts = (note: Note): Fact[] => [noteFact(note), { kind: 'dismiss', key: note.key }]
