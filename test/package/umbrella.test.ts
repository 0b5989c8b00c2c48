import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'

const manifestOf = (folder) =>
  JSON.parse(readFileSync(new URL(`../../${folder}/package.json`, import.meta.url), 'utf8'))
const umbrella = manifestOf('.')
const packages = ['client', 'react', 'server', 'element'].map((name) => ({
  ...manifestOf(`packages/${name}`),
  folder: name,
}))

test.each(['dependencies', 'peerDependencies'])(
  'the package that a git URL installs has the %s of every package',
  (field) => {
    const { '@holdpoint/client': _, ...others } = Object.assign(
      {},
      ...packages.map((manifest) => manifest[field]),
    )
    expect(umbrella[field]).toEqual(others)
  },
)

test('it has each of their public entry points', () => {
  const entries = packages.flatMap(({ folder, exports }) =>
    Object.keys(exports)
      .filter((path) => !/internal|package/.test(path))
      .map((path) => `./${folder}${path.slice(1)}`),
  )
  expect(Object.keys(umbrella.exports)).toEqual([...entries, './package.json'])
})
