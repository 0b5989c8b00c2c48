import type { Message, Part } from '@holdpoint/client'
import type { ReactNode } from 'react'
import { useConfig } from '../config.tsx'
import type { ActivityView } from '../views.ts'
import { Disclosure } from '../disclosure.tsx'
import { Fallback } from '../fallback.tsx'
import { ValueBox } from '../value.tsx'
import { isListedSource } from './sources.ts'

type ActivityPart = Extract<Part, { type: 'activity' }>

export function ActivityPartView({ part, message }: { part: ActivityPart; message: Message }): ReactNode {
  const { activities } = useConfig()
  if (isListedSource(part, activities)) return null
  const standard = (
    <Disclosure className="hp-activity" data-activity={part.activityType} summary={part.activityType}>
      <ValueBox value={part.content} />
    </Disclosure>
  )
  const View = Object.hasOwn(activities, part.activityType)
    ? (activities[part.activityType] as ActivityView | undefined)
    : undefined
  if (!View) return standard
  return (
    <Fallback subject={part.content} fallback={standard}>
      <View content={part.content} message={message} />
    </Fallback>
  )
}
