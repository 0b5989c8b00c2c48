import axe from 'axe-core'

/** A page, with what it complained of: errors, warnings and breaches of its content security policy. */
export async function openPage(browser, url: string, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options })
  page.setDefaultTimeout(20_000)
  const complaints: string[] = []
  page.on('pageerror', (error) => complaints.push(error.message))
  page.on('console', (message) => {
    if (message.type() === 'error' || message.type() === 'warning') complaints.push(message.text())
  })
  await page.goto(url)
  return { page, complaints }
}

export async function axeViolations(page) {
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source)
  const { violations } = await page.evaluate(`axe.run({
    resultTypes: ['violations'],
    preload: false,
    rules: { 'target-size': { enabled: true } },
  })`)
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  )
}

export const looks = [
  { colorScheme: 'light', width: 1280 },
  { colorScheme: 'dark', width: 1280 },
  { colorScheme: 'light', width: 360 },
  { colorScheme: 'dark', width: 360 },
]

export async function setLook(page, { colorScheme, width }) {
  await page.emulateMedia({ colorScheme })
  await page.setViewportSize({ width, height: 800 })
}
