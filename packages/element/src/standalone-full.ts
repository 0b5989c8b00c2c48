// holdpoint-element-full.js, for a page with no bundler that needs storage or a dialect.
export * from '@holdpoint/client/dialects'
export * from '@holdpoint/client/storage'
export * from './standalone.ts'
