import { scriptedAgent } from '@holdpoint/client/testing'
import { http } from 'msw'
import { setupServer } from 'msw/node'

const agent = scriptedAgent((turn) => turn.say(`You said: ${turn.text}`))

export const server = setupServer(http.all('https://app.example/agent', ({ request }) => agent(request)))
