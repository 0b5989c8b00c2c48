import type { Part } from '@holdpoint/client'

/** A source goes in the list at the end of its turn, unless the app has a view for it. */
export const isListedSource = (part: Part, views: Record<string, unknown>): boolean =>
  part.type === 'activity' && /^source-(url|document)$/.test(part.activityType) && !views[part.activityType]
