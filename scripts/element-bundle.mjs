import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { transformSync } from 'esbuild'

const root = fileURLToPath(new URL('..', import.meta.url))

/** The esbuild options that make one file of an entry in packages/element/src, with Preact as its React. */
export function elementBundle(entry = 'standalone.ts') {
  const styles = readFileSync(join(root, 'packages/react/styles.css'), 'utf8')
  return {
    entryPoints: [join(root, 'packages/element/src', entry)],
    absWorkingDir: root,
    tsconfig: join(root, 'tsconfig.json'),
    alias: { react: 'preact/compat', 'react-dom': 'preact/compat' },
    define: {
      COMPONENT_STYLES: JSON.stringify(transformSync(styles, { loader: 'css', minifyWhitespace: true }).code),
      'process.env.NODE_ENV': '"production"',
    },
    bundle: true,
    minify: true,
    format: 'esm',
    platform: 'browser',
    target: 'es2022',
    legalComments: 'none',
  }
}
