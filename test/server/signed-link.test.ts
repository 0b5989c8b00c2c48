import { expect, test } from 'vitest'
import { signedLinks } from '../../examples/signed-link.ts'
import { company, edit, wireAgent } from './support/company.ts'
import { authenticate, newSqlite } from './support/harness.ts'

const settings = { secret: crypto.randomUUID(), url: 'http://127.0.0.1/approve' }

async function mailed(text) {
  const links = signedLinks(settings)
  const server = company(await newSqlite(), {
    agent: wireAgent({ interrupt: { message: '<script>Pay</script>' } }),
    authenticate: (request) => links.userOf(request) ?? authenticate(request),
  })
  const cards = await server.ask(text)
  const visit = (link, init?) => links.handle(server, new Request(link, init))
  /** Opens a link, and gives its page and the way to press a button on it. */
  async function open(userId, { key }) {
    const link = links.linkFor({ threadId: 't', key, userId })
    const html = await (await visit(link)).text()
    const input = /name="input" value="(.*)"/.exec(html)?.[1].replaceAll('&#34;', '"')
    return {
      html,
      link,
      press: (verdict) => visit(link, { method: 'POST', body: new URLSearchParams({ input, verdict }) }),
    }
  }
  return { server, cards, open, visit }
}

test('opening a link shows its card as text, and only a POST answers, for that card alone', async () => {
  const { server, cards, open, visit } = await mailed('500 600')
  const [first, other] = [await open('max', cards[0]), await open('mia', cards[0])]
  await visit(`${first.link}&verdict=approve&input=null`)
  expect([first.html.includes('500'), first.html.includes('<script>'), await server.cards()]).toEqual([
    true,
    false,
    cards,
  ])
  expect([(await first.press('approve')).status, (await other.press('reject')).status]).toEqual([200, 409])
  expect([(await open('max', cards[0])).html, server.agent.resumes]).toEqual([
    expect.stringContaining('does not wait'),
    [],
  ])
  await (await open('mia', cards[1])).press('reject')
  expect(await server.trail(2)).toMatchObject([{ answer: { by: 'max' } }, { answer: { by: 'mia' } }])
  expect(server.agent.wired).toEqual([500])
})

test('a page that was opened before an edit cannot approve it', async () => {
  const { server, cards, open } = await mailed('20000')
  const stale = await open('max', cards[0])
  await server.vote('mia', cards[0], edit(45_000))
  expect(await (await stale.press('approve')).text()).toContain('edited')
  await (await open('max', cards[0])).press('approve')
  await server.trail()
  expect(server.agent.wired).toEqual([45_000])
})

test('a link that is cut, too old or signed with another secret is refused', async () => {
  const { cards, open, visit } = await mailed('500')
  const claim = { threadId: 't', key: cards[0].key, userId: 'max' }
  for (const link of [
    (await open('max', cards[0])).link.slice(0, -4),
    signedLinks({ ...settings, validMs: -1 }).linkFor(claim),
    signedLinks({ ...settings, secret: 'another' }).linkFor(claim),
    settings.url,
  ])
    expect((await visit(link)).status).toBe(403)
})
