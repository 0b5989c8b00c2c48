import type { Dialect } from '@holdpoint/client'

export const signOff: Dialect = {
  name: 'signOff',
  read() {
    const asked: string[] = []
    return (event) => {
      if (event.type === 'CUSTOM' && event.name === 'needs_sign_off') {
        asked.push(String(event.value))
        return []
      }
      if (event.type !== 'RUN_FINISHED' || asked.length === 0) return [event]
      const interrupts = asked.splice(0).map((id) => ({ id, reason: 'tool_call', toolCallId: id }))
      return [{ ...event, outcome: { type: 'interrupt', interrupts } }]
    }
  },
  request: ({ resume, ...input }) => (resume ? { ...input, forwardedProps: { signOffs: resume } } : input),
}
