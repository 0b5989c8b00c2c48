// Writes the element's JavaScript into a folder: by default, the dist/ of its own package.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'
import { elementBundle } from './element-bundle.mjs'

const root = fileURLToPath(new URL('..', import.meta.url))
const folder = resolve(process.argv[2] ?? join(root, 'packages/element/dist'))

const files = {
  // For a bundler. It shares the app's copy of the client, so that the app's transports and storage fit.
  'index.js': { ...elementBundle('index.ts'), external: ['@holdpoint/client'], minify: false },
  'holdpoint-element.js': elementBundle('standalone.ts'),
  'holdpoint-element-full.js': elementBundle('standalone-full.ts'),
}
const banner = {
  js: '/*! Holdpoint, MIT licence. The licences of the libraries in this file are in LICENSES.txt. */',
}

const libraries = new Map()
for (const [name, options] of Object.entries(files)) {
  const { metafile } = await build({ ...options, banner, outfile: join(folder, name), metafile: true })
  for (const input of Object.keys(metafile.inputs)) {
    const [path, library] = /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(input) ?? []
    if (path) libraries.set(library, join(root, path))
  }
}

function licenceOf([library, path]) {
  const file = readdirSync(path).find((name) => /^licen[cs]e/i.test(name))
  const { license } = JSON.parse(readFileSync(join(path, 'package.json'), 'utf8'))
  return `${library}\n\n${file ? readFileSync(join(path, file), 'utf8').trim() : license}\n`
}
writeFileSync(join(folder, 'LICENSES.txt'), [...libraries].map(licenceOf).join('\n---\n\n'))
