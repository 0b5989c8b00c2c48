import { sleep } from '@holdpoint/server/langgraph'

export async function rest() {
  await sleep(24 * 60 * 60 * 1000) // or a Date
  return {}
}
