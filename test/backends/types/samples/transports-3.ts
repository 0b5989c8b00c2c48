import { httpTransport } from '@holdpoint/client'

declare const session: { token(): Promise<string>; refresh(): Promise<void> }

export const transport = httpTransport({
  url: '/api/agent',
  headers: async () => ({ authorization: `Bearer ${await session.token()}` }),
  onUnauthorized: () => session.refresh(),
})
