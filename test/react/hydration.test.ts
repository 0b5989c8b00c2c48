import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ChatClient } from '@holdpoint/client'
import {
  approvalInterrupt,
  runEvents,
  sseResponse,
  textEvents,
  toolCallEvents,
  toolResultEvent,
} from '@holdpoint/client/testing'
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { describeInChromium, launchChromium } from '../support/chromium.ts'
import { openPage } from './browser.ts'
import { bundle, serve } from './site.ts'
import { markdown, refund, shippingSchema } from './states.ts'

const remindAt = { type: 'string', format: 'date-time', default: '2030-01-01T09:00:00Z' }
const history = [
  runEvents(
    { runId: 'chat' },
    ...Array.from({ length: 80 }, (_, index) => textEvents(`m${index}`, `Line ${index}`)),
  ),
  runEvents(
    { runId: 'a', interrupts: [approvalInterrupt('c1')] },
    toolCallEvents('c1', 'refund_order', refund),
  ),
  runEvents(
    { runId: 'b', resume: [{ interruptId: 'c1-approval', status: 'resolved', payload: { approved: true } }] },
    toolResultEvent('c1', 'ok'),
    textEvents('policy', markdown),
  ),
  runEvents(
    {
      runId: 'c',
      interrupts: [
        approvalInterrupt('c2', { expiresAt: '2099-01-01T00:00:00Z' }),
        {
          id: 'form',
          reason: 'input_required',
          responseSchema: { ...shippingSchema, properties: { ...shippingSchema.properties, remindAt } },
        },
      ],
    },
    toolCallEvents('c2', 'refund_order', refund),
  ),
].flat()
history.find(({ runId }) => runId === 'b').metadata = {
  holdpoint: { answers: [{ interruptId: 'c1-approval', by: 'ada', at: '2026-03-01T23:30:00Z' }] },
}

async function importScript(script: string) {
  const folder = await mkdtemp(join(tmpdir(), 'holdpoint-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  await writeFile(join(folder, 'server.mjs'), script)
  return import(join(folder, 'server.mjs'))
}

const sse = async (events) => ({ contentType: 'text/event-stream', body: await sseResponse(events).text() })

describeInChromium('server rendering', () => {
  let browser
  beforeAll(async () => void (browser = await launchChromium()))
  afterAll(() => browser?.close())

  test.each([18, 19])(
    'React %i hydrates open cards with no mismatch, in another time zone, and answers them',
    async (react) => {
      const viewer = new ChatClient()
      await viewer.replay(history)
      const json = JSON.stringify(viewer.getSnapshot())
      const server = await importScript((await bundle('pages/ssr-server.tsx', { react, ssr: true })).script)
      const warned = vi.spyOn(console, 'error')
      const html = server.render(JSON.parse(json))
      expect(warned).not.toHaveBeenCalled()
      expect(html).toContain('Approval needed')
      expect(html).not.toContain('style=')

      const attribute = json.replaceAll('&', '&amp;').replaceAll('"', '&quot;')
      const site = await serve(
        await bundle('pages/ssr-browser.tsx', { react }),
        `<div id="root" data-snapshot="${attribute}">${html}</div>`,
      )
      onTestFinished(() => site.close())
      const { page, complaints } = await openPage(browser, 'about:blank', {
        timezoneId: 'Asia/Tokyo',
        locale: 'de-DE',
      })
      const resumes = []
      await page.route('**/history', async (route) => route.fulfill(await sse(history)))
      await page.route('**/agent', async (route) => {
        const { runId, resume } = route.request().postDataJSON()
        resumes.push(resume)
        await route.fulfill(await sse(runEvents({ runId }, textEvents('done', 'All done.'))))
      })
      await page.goto(site.url)

      await page.getByText('Expires in').waitFor()
      expect([server.version, await page.title()].map(Number.parseFloat).map(Math.floor)).toEqual([
        react,
        react,
      ])
      expect(await page.locator('.hp-record time').innerText()).toBe('02.03.2026, 08:30')
      expect(await page.getByLabel('Remind at').inputValue()).toBe('2030-01-01T18:00')
      expect(
        await page
          .locator('.hp-card')
          .first()
          .evaluate((card) => card.fromServer),
      ).toBe(true)

      await page.getByRole('button', { name: 'Approve', exact: true }).click()
      await page.getByRole('button', { name: 'Cancel request' }).click()
      await page.getByRole('article').getByText('All done.').waitFor()
      expect(resumes).toMatchObject([[{ payload: { approved: true } }, { status: 'cancelled' }]])
      expect(complaints).toEqual([])
    },
    60_000,
  )
})
