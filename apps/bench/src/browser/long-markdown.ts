const LENGTH = 100_000
export const MARKDOWN_TOKENS = 120
const TOKEN_LENGTH = 4

const shapes = {
  table: {
    head: '| Order | Customer | Amount | Note |\n| --- | --- | ---: | --- |\n',
    line: (n: number) =>
      `| A-${n} | Customer ${n % 97} | $${(n * 37) % 900}.50 | **Paid** on day ${n % 28} |\n`,
  },
  list: {
    head: '',
    line: (n: number) => `- Order **A-${n}** was paid on day ${n % 28}, with \`card\`\n`,
  },
  code: {
    head: '```ts\n',
    line: (n: number) => `const order${n} = await pay('A-${n}', ${(n * 37) % 900}) // day ${n % 28}\n`,
  },
}

export type MarkdownShape = keyof typeof shapes

/** One block of 100 kB, and the tokens that then continue it. */
export function longMarkdown(shape: MarkdownShape): { start: string; tokens: string[]; lastOrder: string } {
  const { head, line } = shapes[shape]
  let text = head
  let lines = 0
  while (text.length < LENGTH + MARKDOWN_TOKENS * TOKEN_LENGTH) text += line(lines++)
  const from = text.length - MARKDOWN_TOKENS * TOKEN_LENGTH
  const tokens = Array.from({ length: MARKDOWN_TOKENS }, (_, index) =>
    text.slice(from + index * TOKEN_LENGTH, from + (index + 1) * TOKEN_LENGTH),
  )
  return { start: text.slice(0, from), tokens, lastOrder: `A-${lines - 1}` }
}
