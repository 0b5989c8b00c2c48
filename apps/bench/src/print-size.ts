// `npm run size` prints each first load. `npm run size -- chat` adds the largest modules of that one.
import { bundles } from './parts/size.ts'
import { number, table } from './report/markdown.ts'

const SHOWN_MODULES = 40
const asked = process.argv.slice(2)
const unknown = asked.find((key) => !Object.hasOwn(bundles, key))
if (unknown) {
  console.error(`There is no bundle named "${unknown}". Choose from: ${Object.keys(bundles).join(', ')}.`)
  process.exit(2)
}

const rows = [['Gzipped bytes', 'First load', 'Limit', 'On demand']]
for (const [key, bundle] of Object.entries(bundles)) {
  const { bytes, laterBytes, modules } = await bundle.weigh()
  const limit = 'limit' in bundle ? bundle.limit : undefined
  rows.push([`${key}: ${bundle.name}`, number(bytes), limit ? number(limit) : 'none', number(laterBytes)])
  if (limit && bytes > limit) process.exitCode = 1
  if (!asked.includes(key)) continue
  const largest = modules.slice(0, SHOWN_MODULES).map(([name, minified]) => [name, number(minified)])
  console.log(`${table([[`Largest modules of ${key}`, 'Minified bytes'], ...largest])}\n`)
}
console.log(table(rows))
