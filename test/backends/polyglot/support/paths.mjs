import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

export const here = fileURLToPath(new URL('..', import.meta.url))
export const cache = join(here, '../node_modules/.cache/polyglot')

/** What runs a backend's server: its environment's Python, or the built Go program. */
export const programOf = (name) => join(cache, name, name === 'go' ? 'agent' : 'bin/python')
