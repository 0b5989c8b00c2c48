import type { ReactElement, ReactNode } from 'react'
import { useLabels } from './config.tsx'

// An emoji may hold joiners and a variation selector, so it is matched first and kept.
const EMOJI = String.raw`\p{Extended_Pictographic}[\p{Emoji_Modifier}\uFE0F]?`
const UNSEEN = String.raw`(?![ \n\t])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]`
const EMOJI_OR_UNSEEN = new RegExp(String.raw`${EMOJI}(?:\u200D${EMOJI})*|(${UNSEEN})`, 'gu')

const unseenIn = (text: string): RegExpExecArray[] =>
  [...text.matchAll(EMOJI_OR_UNSEEN)].filter((match) => match[1] !== undefined)

export const hidesCharacters = (text: string): boolean => unseenIn(text).length > 0

/** Text in which each character that draws nothing, or changes direction, is replaced by its code. */
export function Visible({ text }: { text: string }): ReactElement {
  const labels = useLabels()
  const pieces: ReactNode[] = []
  let end = 0
  for (const { 0: character, index } of unseenIn(text)) {
    const code = `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`
    pieces.push(
      text.slice(end, index),
      <mark key={index} className="hp-unseen" title={labels.hiddenCharacter(code)}>
        {code}
      </mark>,
    )
    end = index + character.length
  }
  return (
    <bdi>
      {pieces}
      {text.slice(end)}
    </bdi>
  )
}
