// Builds the `holdpoint` package that a git URL installs. npm cannot install a sub-folder, so the
// packages are compiled side by side into dist/, and their imports of each other become relative paths.
import { execFileSync } from 'node:child_process'
import { chmodSync, copyFileSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, posix, sep } from 'node:path'
import { fileURLToPath } from 'node:url'

const root = fileURLToPath(new URL('..', import.meta.url))
const dist = join(root, 'dist')
const { exports, bin } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'))
const compiler = join(dirname(createRequire(import.meta.url).resolve('typescript/package.json')), 'bin/tsc')

rmSync(dist, { recursive: true, force: true })
execFileSync(process.execPath, [compiler, '-p', join(root, 'scripts/tsconfig.umbrella.json')], {
  stdio: 'inherit',
})
// The element runs from its bundles, and only its types are kept from the compiler.
for (const name of readdirSync(join(dist, 'element/src'))) {
  if (name.endsWith('.js')) rmSync(join(dist, 'element/src', name))
}
execFileSync(process.execPath, [join(root, 'scripts/build-element.mjs'), join(dist, 'element')], {
  stdio: 'inherit',
})

for (const file of readdirSync(dist, { recursive: true }).filter((name) => /\.(js|d\.ts)$/.test(name))) {
  const folder = posix.join('dist', posix.dirname(file.replaceAll(sep, '/')))
  const relink = (_, lead, name) => {
    const target = name === 'client/internal' ? 'dist/client/src/internal.js' : exports[`./${name}`].default
    return `${lead}'./${posix.relative(folder, target)}'`
  }
  const source = readFileSync(join(dist, file), 'utf8')
  writeFileSync(join(dist, file), source.replace(/(from |import\()['"]@holdpoint\/([\w/]+)['"]/g, relink))
}
copyFileSync(join(root, 'packages/react/styles.css'), join(root, exports['./react/styles.css']))
chmodSync(join(root, bin.holdpoint), 0o755)
