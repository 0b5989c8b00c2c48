import { MARKDOWN_TOKENS, type MarkdownShape } from '../browser/long-markdown.ts'
import { serveSite } from '../browser/site.ts'
import { runMetered } from '../browser/trace.ts'
import { ms, table } from '../report/markdown.ts'
import { median } from '../statistics.ts'
import { launchChromium } from './browser.ts'
import type { Part } from './part.ts'

const ROUNDS = 3
const FRAME_MS = 16
const names: Record<MarkdownShape, string> = { table: 'Table', list: 'List', code: 'Code block' }

/** What one more token costs the main thread, with its layout and paint, when each gets a frame of its own. */
export const markdown: Part = async ({ maxSamples }) => {
  const instance = await launchChromium()
  const site = await serveSite()

  async function costOfToken(shape: MarkdownShape): Promise<number> {
    const page = await instance.newPage()
    await page.goto(site.url)
    await page.evaluate((name) => window.bench.prepare(name), shape)
    const { cpuMs } = await runMetered(page)
    await page.close()
    return cpuMs / MARKDOWN_TOKENS
  }

  try {
    const rows = [['Streaming into 100 kB of Markdown', 'CPU for each token']]
    const targets = []
    for (const shape of Object.keys(names) as MarkdownShape[]) {
      const costs = []
      while (costs.length < Math.min(ROUNDS, maxSamples)) costs.push(await costOfToken(shape))
      rows.push([names[shape], ms(median(costs))])
      targets.push({
        name: `${names[shape]} of 100 kB, ms for each token`,
        value: median(costs),
        limit: FRAME_MS,
      })
    }
    return { blocks: { markdown: table(rows) }, targets }
  } finally {
    site.close()
    await instance.close()
  }
}
