import type { BuildOptions } from 'esbuild'

export declare function elementBundle(entry?: string): BuildOptions
