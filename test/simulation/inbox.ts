// The inbox of one tab, used while another thread is on screen.
import type { ChatClient } from '@holdpoint/client'
import { inboxOf } from '@holdpoint/client/internal'
import type { Random } from './random.ts'
import type { Tab, Verdict, World } from './world.ts'

/** The inbox makes clients of its own with `forThread`, and they too must end with the page. */
function clientInPage(tab: Tab, threadId: string): ChatClient {
  const client = tab.chat.forThread(threadId)
  if (tab.clients.length) tab.clients.push(client)
  else client.dispose()
  return Object.assign(client, { forThread: (id: string) => clientInPage(tab, id) })
}

export async function answerInInbox(world: World, tab: Tab, random: Random, verdict: Verdict): Promise<void> {
  const home = clientInPage(tab, 'another thread')
  const inbox = inboxOf(home.threads!)
  const source = {
    home,
    listed: [],
    async refresh() {
      source.listed = (await home.threads!.inbox().catch(() => ({ items: source.listed }))).items
    },
  }
  await source.refresh()
  await inbox.catchUp(source)
  const cards = inbox
    .entries(source)
    .filter(({ interrupt }) => ['pending', 'failed'].includes(interrupt.status))
  if (!cards.length || !tab.clients.length) return
  const { interrupt } = random.pick(cards)
  const isThis = (item) => item.interrupt.key === interrupt.key
  const result = await world.press(tab, interrupt, verdict, ' in the inbox')
  // A press ends in an error, in an outcome that waits to be seen, or on a card that is still in the list.
  if (
    result.ok &&
    tab.clients.length &&
    !inbox.outcomes().some(isThis) &&
    !inbox.entries(source).some(isThis)
  )
    world.agent.faults.push(`a press on ${interrupt.toolCallId} in the inbox left no trace`)
}
