import { fileURLToPath } from 'node:url'
import { build, type BuildOptions } from 'esbuild'

export const pathTo = (relative: string): string => fileURLToPath(new URL(relative, import.meta.url))

/** An app's production build of a module's text, with our packages taken from their sources. */
export const productionBuild = (contents: string): BuildOptions => ({
  stdin: { contents, resolveDir: pathTo('.') },
  tsconfig: pathTo('../../../tsconfig.json'),
  bundle: true,
  minify: true,
  format: 'esm',
  platform: 'browser',
  target: 'es2022',
  define: { 'process.env.NODE_ENV': '"production"' },
  // @ai-sdk/react pins an older `ai`. This gives it the release that is being measured.
  absWorkingDir: pathTo('..'),
  alias: { ai: 'ai' },
  legalComments: 'none',
})

/** That build, as one file. */
export async function bundle(contents: string, options?: BuildOptions): Promise<string> {
  const { outputFiles } = await build({ ...productionBuild(contents), ...options, write: false })
  return outputFiles[0]!.text
}
