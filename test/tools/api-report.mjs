// Writes down every public type, from the built declarations, so that a change to one shows in review.
// Without --write it compares, and fails on a difference.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseSync } from 'oxc-parser'

const root = fileURLToPath(new URL('../..', import.meta.url))
const modules = new Map()
/** The declarations that an earlier package's report has. */
const reported = new Set()
const byCodePoint = (a, b) => (a < b ? -1 : Number(a > b))

/** The file behind an import. A public type may be declared among the client's internals. */
function declarationsOf(specifier, importer) {
  if (specifier === '@holdpoint/client/internal') return join(root, 'packages/client/dist/internal.d.ts')
  if (specifier?.startsWith('.')) return join(dirname(importer), specifier.replace(/\.[jt]sx?$/, '.d.ts'))
}

/** A declaration file's own declarations, and where each of its other names comes from. */
function load(file) {
  if (modules.has(file)) return modules.get(file)
  const source = readFileSync(file, 'utf8')
  const module = { declared: new Map(), linked: new Map(), exported: [] }
  for (const node of parseSync(file, source).program.body) {
    const from = node.source?.value
    const target = declarationsOf(from, file)
    if (node.type === 'ExportAllDeclaration')
      for (const name of load(target).exported) module.linked.set(name, [target, name])
    for (const specifier of node.specifiers ?? []) {
      const name = (specifier.exported ?? specifier.local).name
      const original = (specifier.imported ?? specifier.local).name
      if (target) module.linked.set(name, [target, original])
      if (specifier.exported) module.exported.push(name)
    }
    const declaration = node.declaration ?? node
    const name = (declaration.id ?? declaration.declarations?.[0].id)?.name
    if (!name) continue
    module.declared.set(name, [
      ...(module.declared.get(name) ?? []),
      tidy(source.slice(declaration.start, declaration.end)),
    ])
    if (node.declaration) module.exported.push(name)
  }
  modules.set(file, module)
  return module
}

/** A marked member's comment, its first line, and each further line that is indented deeper or closes it. */
const internalMember = /\/\*\*(?:(?!\*\/)[\s\S])*@internal \*\/\n( +).*(?:\n\1[ }].*)*/g

const tidy = (text) =>
  text
    .replace(internalMember, '')
    .replace(/\/\*\*[\s\S]*?\*\/|#private;|^declare /g, '')
    .replace(/\n\s*(?=\n)/g, '')

function collect(file, name, found) {
  const { declared, linked } = load(file)
  if (linked.has(name)) return collect(...linked.get(name), found)
  const text = declared.get(name)?.join('\n')
  if (!text || found.has(text) || (reported.has(text) && file.startsWith(join(root, 'packages/client'))))
    return
  found.set(text, name)
  for (const word of new Set(text.match(/\b\w+\b(?!\??[:(])/g))) collect(file, word, found)
}

function reportOn(folder) {
  const { name, exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'))
  const found = new Map()
  const lists = Object.entries(exports)
    .filter(([path, { types }]) => types && path !== './internal')
    .map(([path, { types }]) => {
      const names = [...new Set(load(join(folder, types)).exported)].toSorted(byCodePoint)
      for (const exported of names) collect(join(folder, types), exported, found)
      return `## ${name}${path.slice(1)}\n\n${names.map((exported) => `- ${exported}`).join('\n')}`
    })
  const declarations = [...found].toSorted(([, a], [, b]) => byCodePoint(a, b)).map(([text]) => text)
  for (const text of declarations) reported.add(text)
  const loose = declarations.find((text) => /[:<|,] ?any\b/.test(text))
  if (loose) throw new Error(`The public API of ${name} has an \`any\`:\n${loose}`)
  return `# ${name}\n\nWritten by \`npm run api\`.\n\n${lists.join('\n\n')}\n\n## Declarations\n\n\`\`\`ts\n${declarations.join('\n\n')}\n\`\`\`\n`
}

for (const name of ['client', 'react', 'server', 'element']) {
  const file = join(root, 'api', `${name}.md`)
  const report = reportOn(join(root, 'packages', name))
  if (process.argv.includes('--write')) writeFileSync(file, report)
  else if (!existsSync(file) || readFileSync(file, 'utf8') !== report) {
    console.error(
      `The public API of @holdpoint/${name} has changed. If that is meant, run \`npm run api\` and commit api/${name}.md.`,
    )
    process.exitCode = 1
  }
}
