import type { ComponentProps, ReactElement } from 'react'
import { AnswerButton, Button } from '../button.tsx'
import { useCard } from './context.ts'

type Props = ComponentProps<typeof Button> & { onPress: () => void }

/** A button that opens or closes a part of the card. */
export function ModeButton({ onPress, ...props }: Props): ReactElement {
  const { isLocked } = useCard('ApprovalActions')
  return <Button {...props} disabled={isLocked} onClick={onPress} />
}

/** A button that answers the card. A person's click just after the card came there was not meant for it. */
export function CardButton({ isFresh: given, ...props }: Props & { isFresh?: boolean }): ReactElement {
  const card = useCard('ApprovalActions')
  const isFresh = given ?? card.isFresh
  return (
    <AnswerButton
      {...props}
      disabled={card.isLocked}
      aria-disabled={isFresh || undefined}
      onClickCapture={(event) => isFresh && event.isTrusted && event.stopPropagation()}
    />
  )
}
