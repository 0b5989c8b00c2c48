import type * as Deferred from './deferred.ts'
import { onDemand, type Loaded } from './on-demand.ts'

/** The buttons and lists around the messages. A server does not render them. */
export const useControls: () => Loaded<typeof Deferred> = onDemand(() => import('./deferred.ts'))
