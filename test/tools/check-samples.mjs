// Type-checks each TypeScript sample in the docs as a module of its own, and follows each link to a page or a heading.
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('../..', import.meta.url))
// From here, a sample can import the real backends as well as all that the tests use.
const folder = join(root, 'test/backends/.samples')
const pages = [
  'README.md',
  'CONTRIBUTING.md',
  ...['client', 'react', 'server', 'element'].map((name) => `packages/${name}/README.md`),
  ...readdirSync(join(root, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
]

const anchorsOf = (file) =>
  [...readFileSync(file, 'utf8').matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

rmSync(folder, { recursive: true, force: true })
mkdirSync(folder)
let samples = 0
for (const page of pages) {
  const text = readFileSync(join(root, page), 'utf8')
  for (const { 1: language, 2: code, index } of text.matchAll(/^```(tsx?)\n([\s\S]*?)^```/gm)) {
    const line = text.slice(0, index).split('\n').length
    writeFileSync(
      join(folder, `${page.replaceAll('/', '-')}-line-${line}.${language}`),
      `${code}\nexport {}\n`,
    )
    samples++
  }
  for (const [, link] of text.matchAll(/\]\((?!https?:)([^)\s]+)\)/g)) {
    const [path, anchor] = link.split('#')
    const target = path ? join(root, dirname(page), path) : join(root, page)
    if (existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))) continue
    console.error(`${page} links to ${link}, which does not exist.`)
    process.exitCode = 1
  }
}
writeFileSync(join(folder, 'styles.d.ts'), `declare module '*.css'\n`)
writeFileSync(
  join(folder, 'tsconfig.json'),
  JSON.stringify({ extends: '../../../tsconfig.json', include: ['*.ts', '*.tsx'] }),
)
const { status } = spawnSync(
  process.execPath,
  [join(root, 'node_modules/typescript/bin/tsc'), '-p', folder],
  { stdio: 'inherit' },
)
rmSync(folder, { recursive: true })
if (status === 0) console.log(`${samples} samples in ${pages.length} pages type-check.`)
else process.exitCode = 1
