// What `#markdown` is outside a browser's bundle. A server renders in one pass, so it cannot wait for a chunk.
import * as renderer from './renderer.tsx'

export const preloaded: typeof renderer | undefined = renderer
