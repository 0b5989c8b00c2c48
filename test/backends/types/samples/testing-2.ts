import { scriptedAgent } from '@holdpoint/client/testing'

export const agent = scriptedAgent((turn) =>
  Promise.all([
    turn.callTool('book_flight', { to: 'Oslo' }, { approval: { canEdit: true } }),
    turn.ask({ message: 'How many nights?', responseSchema: { type: 'integer', minimum: 1 } }),
  ]),
)
