import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { describeWith } from './requirements.ts'

const executablePath = [
  process.env.FIREFOX_PATH,
  ...(process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => ['firefox-esr', 'firefox'].map((name) => join(folder, name))),
  '/Applications/Firefox.app/Contents/MacOS/firefox',
].find((path) => path && existsSync(path))

export const describeInFirefox = describeWith('Firefox (on PATH, or FIREFOX_PATH)', Boolean(executablePath))

/** Playwright needs a Firefox of its own making, so Puppeteer drives the one that people have. */
export async function launchFirefox() {
  const { launch } = await import('puppeteer-core')
  return launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 1280, height: 800 },
    extraPrefsFirefox: {
      'datareporting.policy.dataSubmissionEnabled': false,
      'toolkit.telemetry.enabled': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    },
  })
}

/** An empty profile, with as much of a Playwright context's interface as the storage tests use. */
export async function firefoxProfile(browser, onUncaught: (error: Error) => void) {
  const context = await browser.createBrowserContext()
  const scripts = []
  return {
    addInitScript: async (script) => void scripts.push(script),
    async newPage() {
      const page = await context.newPage()
      page.on('pageerror', onUncaught)
      for (const script of scripts) await page.evaluateOnNewDocument(script)
      return page
    },
    close: () => context.close(),
  }
}
