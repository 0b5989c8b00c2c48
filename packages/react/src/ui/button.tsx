import type { ButtonHTMLAttributes, ReactElement } from 'react'
import { Icon, type IconName } from './icon.tsx'

type ButtonProps = ButtonHTMLAttributes<HTMLButtonElement> & { variant?: 'primary' | 'danger' | 'quiet' }

export const classNames = (own: string, extra: string | undefined): string =>
  extra ? `${own} ${extra}` : own

export function Button({ variant, ...props }: ButtonProps): ReactElement {
  return <button type="button" className="hp-button" data-variant={variant} {...props} />
}

/**
 * A button that gives an answer, and takes only a press that was meant for it: not a key that is still
 * held down, nor the second half of a double click on a card that has since made way for this one.
 */
export function AnswerButton({ onPress, ...props }: ButtonProps & { onPress: () => void }): ReactElement {
  return (
    <Button
      {...props}
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      onClick={(event) => event.detail <= 1 && onPress()}
    />
  )
}

export function IconButton({
  icon,
  label,
  ...props
}: ButtonProps & { icon: IconName; label: string }): ReactElement {
  return (
    <Button variant="quiet" data-icon-only="" aria-label={label} title={label} {...props}>
      <Icon name={icon} />
    </Button>
  )
}
