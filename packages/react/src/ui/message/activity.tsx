import type { Message, Part } from '@holdpoint/client'
import type { ReactNode } from 'react'
import { useConfig, type ActivityView, type UiOptions } from '../config.tsx'
import { Disclosure } from '../disclosure.tsx'
import { Fallback } from '../fallback.tsx'
import { ValueBox } from '../value.tsx'

type ActivityPart = Extract<Part, { type: 'activity' }>
type Views = NonNullable<UiOptions['activities']>

const hasView = ({ activityType }: ActivityPart, views: Views): boolean =>
  Object.hasOwn(views, activityType) && views[activityType] !== undefined

/** A source goes in the list at the end of its turn, unless the app has a view for it. */
export const isListedSource = (part: Part, views: Views): boolean =>
  part.type === 'activity' && /^source-(url|document)$/.test(part.activityType) && !hasView(part, views)

export function ActivityPartView({ part, message }: { part: ActivityPart; message: Message }): ReactNode {
  const { activities } = useConfig()
  if (isListedSource(part, activities)) return null
  const standard = (
    <Disclosure className="hp-activity" data-activity={part.activityType} summary={part.activityType}>
      <ValueBox value={part.content} />
    </Disclosure>
  )
  const View = hasView(part, activities) ? (activities[part.activityType] as ActivityView) : undefined
  if (!View) return standard
  return (
    <Fallback subject={part.content} fallback={standard}>
      <View content={part.content} message={message} />
    </Fallback>
  )
}
