// Code that few pages need waits behind `import()`. Such code imports only types from the rest of the client, and
// is passed the functions that it uses: for each module that the two shared, a bundler would cut the first load
// into further files, which compress about 1.2 kB worse than one.
import { ChatError, messageOf } from './errors.ts'

/** The module, or a `ChatError` that says which code did not arrive. `purpose` completes "The code that…". */
export const loaded = <Module>(purpose: string, loading: Promise<Module>): Promise<Module> =>
  loading.catch((cause: unknown) => {
    const message = `The code that ${purpose} did not load (${messageOf(cause)}). Try again, or reload the page.`
    throw new ChatError('unavailable', message, { reason: 'network', cause, undelivered: true })
  })
