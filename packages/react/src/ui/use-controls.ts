import type * as Controls from './controls/index.ts'
import { onDemand, type Loaded } from './on-demand.ts'

export const useControls: () => Loaded<typeof Controls> = onDemand(() => import('./controls/index.ts'))
