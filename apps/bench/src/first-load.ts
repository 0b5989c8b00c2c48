import { basename } from 'node:path'
import { gzipSync } from 'node:zlib'
import { build, type BuildOptions } from 'esbuild'
import { productionBuild } from './bundle.ts'

export interface FirstLoad {
  /** Minified and gzipped, each file on its own, as a server sends it. */
  bytes: number
  /** The same for the files that wait behind `import()`. */
  laterBytes: number
  /** The minified bytes that each module adds to the first load, largest first. */
  modules: [name: string, bytes: number][]
}

/** A library counts as one module. */
const moduleName = (path: string): string =>
  /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? path.replace(/^(\.\.\/)+(packages\/)?/, '')

/** Weighs the first entry point of a build, with all that it imports statically. */
export async function weighBuild(options: BuildOptions): Promise<FirstLoad> {
  const { outputFiles, metafile } = await build({ ...options, outdir: 'out', metafile: true, write: false })
  const entry = Object.keys(metafile.outputs).find((path) => !options.splitting || path === 'out/stdin.js')
  const first = new Set([entry!])
  const modules = new Map<string, number>()
  for (const path of first) {
    const { imports, inputs } = metafile.outputs[path]!
    for (const next of imports) if (next.kind === 'import-statement' && !next.external) first.add(next.path)
    for (const [input, { bytesInOutput }] of Object.entries(inputs)) {
      const name = moduleName(input)
      if (bytesInOutput > 0) modules.set(name, (modules.get(name) ?? 0) + bytesInOutput)
    }
  }
  const weight = { bytes: 0, laterBytes: 0 }
  for (const { path, contents } of outputFiles) {
    weight[first.has(`out/${basename(path)}`) ? 'bytes' : 'laterBytes'] += gzipSync(contents, {
      level: 9,
    }).length
  }
  return { ...weight, modules: [...modules].toSorted(([, a], [, b]) => b - a) }
}

/** What a page loads before a module with this text can run, split by esbuild and without React. */
export const firstLoad = (source: string): Promise<FirstLoad> =>
  weighBuild({ ...productionBuild(source), splitting: true, external: ['react', 'react-dom'] })
