import { createThreadServer, remoteAgent } from '@holdpoint/server'
import { sqliteStore } from '@holdpoint/server/sqlite'

declare function sessionOf(request: Request): Promise<{ userId: string; isManager: boolean } | null>

export const server = createThreadServer({
  basePath: '/api/chat',
  agent: remoteAgent({ url: 'http://127.0.0.1:8000/agent' }),
  store: sqliteStore({ path: 'threads.db' }),
  authenticate: sessionOf,
  authorize: ({ user, thread, action }) =>
    user.userId === thread.ownerId || (user.isManager && (action === 'read' || action === 'answer')),
  inboxOwners: (user) => (user.isManager ? 'everyone' : [user.userId]),
})
