/**
 * The types of your agent, for every hook and component. See `ChatTypes` for what it may hold.
 *
 * ```ts
 * declare module '@holdpoint/react' {
 *   interface Register extends Support {}
 * }
 * ```
 */
export interface Register {}
