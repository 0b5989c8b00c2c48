// Puts the results between `<!-- bench:name -->` and `<!-- /bench -->`, on each page that has such a block.

/** The pages with their blocks replaced. It throws for a block that none of them has. */
export function withBlocks(pages: string[], blocks: Record<string, string>): string[] {
  return Object.entries(blocks).reduce((texts, [name, content]) => {
    const block = new RegExp(`(<!-- bench:${name} -->)[^]*?(<!-- /bench -->)`)
    if (!texts.some((text) => block.test(text)))
      throw new Error(`No page has a <!-- bench:${name} --> block.`)
    const replacement = (_: string, start: string, end: string) => `${start}\n\n${content}\n\n${end}`
    return texts.map((text) => text.replace(block, replacement))
  }, pages)
}
