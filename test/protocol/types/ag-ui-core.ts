import type * as Core from '@ag-ui/core'
import type { AgUiEvent } from '../../../packages/client/src/protocol/events.ts'
import type * as Ours from '../../../packages/client/src/protocol/messages.ts'

export const event = (theirs: Core.AGUIEvent): AgUiEvent => theirs
export const message = (theirs: Core.Message): Ours.AgUiMessage => theirs
export const input = (theirs: Core.RunAgentInput): Ours.RunInput => theirs
export const interrupt = (theirs: Core.Interrupt): Ours.AgUiInterrupt => theirs
export const resumeEntry = (theirs: Core.ResumeEntry): Ours.ResumeEntry => theirs
export const type = (ours: AgUiEvent['type']): `${Core.EventType}` => ours

// @ts-expect-error -- shows that the imports above did not resolve to `any`
export const mismatch = (theirs: Core.Message): AgUiEvent => theirs
