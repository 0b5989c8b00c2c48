import { isObject } from '@holdpoint/client/internal'
import { interrupt, task } from '@langchain/langgraph'

export const sleepTaskName = 'holdpoint:sleep'

// A node runs again from its top whenever its step is resumed, but a task's result is stored.
const wakeTime = task(sleepTaskName, (when: number | Date) =>
  new Date(typeof when === 'number' ? Date.now() + when : when).toISOString(),
)

/**
 * Ends the run, and has the server continue the graph after `when` milliseconds, or at that date. It shows no
 * card and survives a restart. As with `interrupt()`, what the node did before the call is done again.
 */
export async function sleep(when: number | Date): Promise<void> {
  if (Number.isNaN(new Date(when).getTime()))
    throw new RangeError('sleep needs a number of milliseconds or a valid Date.')
  interrupt({ [sleepTaskName]: await wakeTime(when) })
}

/** When the sleep with this interrupt value ends, if it is a sleep. */
export function wakeTimeOf(value: unknown): string | undefined {
  const time = isObject(value) ? value[sleepTaskName] : undefined
  return typeof time === 'string' ? time : undefined
}
