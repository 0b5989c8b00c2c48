// @vitest-environment jsdom
import { Markdown, UiProvider } from '@holdpoint/react/ui'
import { render, screen, waitFor } from '@testing-library/react'
import fc from 'fast-check'
import katex from 'katex'
import { describe, expect, test, vi } from 'vitest'
import { seed } from '../support/seed.ts'
import { press } from './dom.tsx'

const drawn = (text, { streaming = false, ...options } = {}) =>
  render(
    <UiProvider {...options}>
      <Markdown text={text} streaming={streaming} />
    </UiProvider>,
  ).container.firstChild
const texts = (view, selector) => [...view.querySelectorAll(selector)].map((node) => node.textContent)
const lines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n')

describe('streaming', () => {
  test.each([
    ['The loop runs while i<n holds.\n\nAnd more.', 'The loop runs while i<n holds.And more.'],
    ['Run `npm te', 'Run npm te'],
    ['It is **very impo', 'It is very impo'],
    ['Pass *args and _id', 'Pass *args and _id'],
    ['2**3 is 8', '2**3 is 8'],
    ['A <!-- note', 'A <!-- note'],
    ['| Amount | Approver |', '| Amount | Approver |'],
    ['```\necho `date', 'echo `date'],
  ])('hides nothing of %j', (text, shown) => {
    expect(drawn(text, { streaming: true }).textContent.trim()).toBe(shown)
  })

  test('a long table and a long list stay whole, and keep their earlier rows mounted', () => {
    const table = (rows) => `| No | Sum |\n|---|--:|\n${lines(rows, (row) => `| ${row} | **$${row}** |`)}`
    const list = (items) => lines(items, (item) => `${item + 3}. item ${item}\n     - detail`)
    const { container, rerender } = render(<Markdown text={`${list(200)}\n\n${table(300)}`} />)
    const before = [container.querySelectorAll('li')[300], container.querySelectorAll('td')[400]]
    rerender(<Markdown text={`${list(200)}\n\n${table(500)}\n\nEnd`} />)
    const view = container.firstChild
    expect([...view.children].map(({ tagName }) => tagName)).toEqual(['OL', 'DIV', 'P'])
    expect([view.firstChild.start, view.firstChild.children.length]).toEqual([3, 200])
    expect(texts(view, 'th')).toEqual(['No', 'Sum'])
    expect(texts(view, 'td[data-align=right]')).toEqual(Array.from({ length: 500 }, (_, row) => `$${row}`))
    expect(before.map((node) => node.isConnected)).toEqual([true, true])
  })

  test('a text that is cut into sections reads as it does in one piece', () => {
    const block = fc.constantFrom(
      'A paragraph with a | in it.',
      '# Heading',
      '---',
      '> quoted\n> - item',
      '- ```js\n  let a\n  ```',
      lines(70, (item) => `- bullet number ${item} of many`),
      lines(70, (item) => `* star number ${item} of many\n\n  with more\n`),
      lines(70, (item) => `${item + 1}. step number ${item} of many`),
      `a | b\n--|--\n${lines(90, (row) => `row ${row} | of the table`)}`,
      `\`\`\`ts\n[key: string]: 1\n\n${lines(70, (row) => `- not an item ${row}\n\n| x |`)}\n\`\`\``,
    )
    const outline = (view) => [
      view.textContent.replace(/\s/g, ''),
      texts(view, 'ul, ol, li, table, tr, pre, hr, h1, blockquote').map((text) => text.replace(/\s/g, '')),
    ]
    fc.assert(
      fc.property(fc.array(block, { minLength: 2, maxLength: 4 }), (blocks) => {
        const text = blocks.join('\n\n')
        // A link's definition makes the whole text one section.
        expect(outline(drawn(text))).toEqual(outline(drawn(`[unused]: /page\n\n${text}`)))
      }),
      { seed, numRuns: Number(process.env.MARKDOWN_RUNS ?? 20) },
    )
  })
})

describe('code', () => {
  const code = lines(200, (line) => `const total${line} = "<b>" // note\n`)
  const fenced = `\`\`\`ts\n${code}\n\`\`\``

  test('is coloured with no change to its text, and Copy takes all of it', async () => {
    const writeText = vi.fn()
    vi.stubGlobal('navigator', { clipboard: { writeText } })
    const view = drawn(fenced)
    await waitFor(() => expect(texts(view, '[data-token=keyword]')).toHaveLength(200))
    expect(view.querySelector('code.language-ts').textContent.trimEnd()).toBe(code.trimEnd())
    await press('Copy code')
    await screen.findByText('Copied')
    expect(writeText.mock.calls[0][0].trimEnd()).toBe(code.trimEnd())
    vi.unstubAllGlobals()
  })

  test('Copy says so when the page has no clipboard', async () => {
    drawn('```\nls\n```')
    await press('Copy code')
    expect((await screen.findByText('Could not copy')).className).toBe('hp-error')
  })

  test('components.Code replaces a block, and not code within a line', () => {
    const Code = ({ code: source, language }) => <output>{`${language}: ${source.trim()}`}</output>
    const view = drawn('`a`\n\n```mermaid\ngraph TD\n```', { components: { Code } })
    expect([texts(view, 'output'), texts(view, 'code')]).toEqual([['mermaid: graph TD'], ['a']])
  })
})

describe('maths', () => {
  // The recipe of docs/messages.md.
  function Formula({ tex, display }) {
    const draw = (node) => {
      if (node) katex.render(tex, node, { displayMode: display, output: 'mathml' })
    }
    return <span ref={draw} />
  }
  const components = { Math: Formula }

  test.each([
    String.raw`So \(x\) and \(a_1 * b_2 * \{c\}\)`,
    String.raw`\[ x^2 \]`,
    '$$a_1 + b_1$$',
    '$$a*b*c$$',
  ])('with no component, %s stays as it was written', (text) => expect(drawn(text).textContent).toBe(text))

  test('the recipe draws formulas, in a table too', () => {
    const view = drawn('So \\(a_1\\).\n\n$$\n\\frac{1}{2}\n- x\n$$\n\n| a |\n|---|\n| \\(|x|\\) |', {
      components,
    })
    expect(texts(view, 'annotation')).toEqual(['a_1', '\\frac{1}{2}\n- x', '|x|'])
    expect(view.querySelectorAll('math[display=block]')).toHaveLength(1)
  })

  test('money, escaped brackets, code and addresses are no formulas', () => {
    const view = drawn(
      '$5 or $10, $$ or $$$, \\[1\\] `\\(x\\)` [page](https://example.com/a_\\(b\\))\n\n```\nsed "s/\\(a\\)/b/"\n```',
      { components },
    )
    expect(view.querySelector('math')).toBeNull()
    expect(texts(view, 'p')).toEqual(['$5 or $10, $$ or $$$, [1] \\(x\\) page'])
    expect(view.querySelector('a').href).toBe('https://example.com/a_(b)')
    expect(view.querySelector('pre').textContent.trim()).toBe('sed "s/\\(a\\)/b/"')
  })

  test.each([
    ['| Ibis | $$ | 90 |\n| Ritz | $$$$ | 900 |', ['Ibis', '$$', '90', 'Ritz', '$$$$', '900']],
    ['| Ibis | $$ | 90 |\n| Inn | $$ | 80 |', ['Ibis', '$$', '90', 'Inn', '$$', '80']],
    ['| $$ | <5 km | $$ |', ['$$', '<5 km', '$$']],
  ])('price ranges keep their cells: %j', (rows, cells) => {
    expect(texts(drawn(`| a | b | c |\n|---|---|---|\n${rows}`), 'td')).toEqual(cells)
  })

  test('price ranges keep their list items and lines, and a formula after them is drawn', () => {
    const view = drawn('- Ibis $$\n- Inn $$\n\n$$ cheap\n$$$$ dear\n\nOnly $$\n$$\nx^2\n$$', { components })
    expect(texts(view, 'li')).toEqual(['Ibis $$', 'Inn $$'])
    expect(texts(view, 'annotation')).toEqual(['x^2'])
  })

  test('a formula that the component refuses shows its source', () => {
    const logged = vi.spyOn(console, 'error').mockImplementation(() => {})
    expect(drawn('So \\(\\nonsense{\\) it is', { components }).textContent).toBe('So \\(\\nonsense{\\) it is')
    logged.mockRestore()
  })
})

test.each([
  ['tight', '\n', 'li[data-task]'],
  ['loose', '\n\n', 'li[data-task] > p'],
])('in a %s list, a task has its box on its first line, and is marked to have no bullet', (_, gap, line) => {
  const view = drawn(['- [x] Paid', '- [ ] Shipped', '- Noted'].join(gap))
  expect(texts(view, line)).toEqual(['☑ Paid', '☐ Shipped'])
})

describe('signs that are no markup', () => {
  test.each(['x==1 and y==2', '2*50 + 3*20 = 160', '4242********4242 and 5555********4444', '2*3*4'])(
    '%s is shown as it was written',
    (text) => expect(drawn(text).textContent).toBe(text),
  )

  test('emphasis, code and addresses are as they were', () => {
    const view = drawn('**2*3** *4* `5*6` https://example.com/7*8 [a](https://example.com/9*1)')
    expect(texts(view, 'strong, em, code')).toEqual(['2*3', '4', '5*6'])
    expect([...view.querySelectorAll('a')].map(({ pathname }) => pathname)).toEqual(['/7*8', '/9*1'])
  })
})
