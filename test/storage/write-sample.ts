// Writes samples/version-N.json from the current code: `npx tsx storage/write-sample.ts` in test/.
// A sample stands for what users have on disk, so that of a released version must never be written again.
import { writeFileSync } from 'node:fs'
import { scriptedAgent } from '@holdpoint/client/testing'
import { launchChromium } from '../support/chromium.ts'
import { dumpDatabase } from './support/database.ts'
import { startSite } from './support/site.ts'

const [browser, site] = await Promise.all([launchChromium(), startSite()])
site.agent = scriptedAgent(async (turn) => {
  turn.say('Let me refund both orders.')
  turn.emit({ type: 'STATE_SNAPSHOT', snapshot: { customer: 'Zoë' } })
  await Promise.all([1, 2].map((order) => turn.callTool('refund', { order }, { approval: true })))
  await turn.callBrowserTool('print', { copies: 1 })
  turn.say('Done.')
})

try {
  const page = await browser.newPage()
  await page.goto(site.url)
  // One finished turn with a denial and a browser tool, then a half-answered batch.
  const { thread, list } = await page.evaluate(async () => {
    await openChat()
    await chat.sendMessage('Refund my orders.')
    await chat.interrupts.reject(chat.getSnapshot().interrupts[0].key, { reason: 'Already refunded' })
    const turn = chat.interrupts.approveAll()
    while (!window.finishTool) await new Promise((resolve) => setTimeout(resolve))
    finishTool('Printed.')
    await turn
    await chat.sendMessage('And the next two.', { forwardedProps: { desk: 'refunds' } })
    await chat.interrupts.approve(chat.getSnapshot().interrupts[0].key)
    await storage.threads.rename('thread', 'Refunds')
    return { thread: chat.getSnapshot(), list: await storage.threads.list() }
  })
  const database = await page.evaluate(dumpDatabase)
  const file = new URL(`samples/version-${database.version}.json`, import.meta.url)
  writeFileSync(file, `${JSON.stringify({ database, list, thread }, null, 2)}\n`)
} finally {
  await browser.close()
  site.close()
}
