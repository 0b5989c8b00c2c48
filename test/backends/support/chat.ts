import { RunAgentInputSchema } from '@ag-ui/core/schemas'
import { ChatClient, httpTransport, serverTransport } from '@holdpoint/client'
import { expect, onTestFinished } from 'vitest'

export const ok = { ok: true }

/**
 * A client for one test. Each AG-UI request that it sends must pass the protocol's own schema unchanged, and
 * it must end with no diagnostic that the test has not taken out of the list.
 */
export function openChat({ url, baseUrl, fetch: send = fetch, speaksAgUi = true, ...options }) {
  const requests = []
  const diagnostics = []
  const recordingFetch = (target, init) => {
    if (init.body) requests.push(JSON.parse(init.body))
    return send(target, init)
  }
  const chat = new ChatClient({
    transport: baseUrl
      ? serverTransport({ baseUrl, fetch: recordingFetch })
      : httpTransport({ url, fetch: recordingFetch }),
    onDiagnostic: ({ code, message }) => diagnostics.push({ code, message }),
    ...options,
  })
  onTestFinished(() => {
    chat.dispose()
    if (speaksAgUi)
      for (const request of requests) expect(RunAgentInputSchema.parse(request)).toEqual(request)
    expect(diagnostics).toEqual([])
  })
  return Object.assign(chat, { sent: requests, heard: diagnostics })
}

export const cards = (chat) => chat.getSnapshot().interrupts

const parts = (chat) => chat.getSnapshot().messages.flatMap((message) => message.parts)
export const calls = (chat) => parts(chat).filter(({ type }) => type === 'tool-call')
export const texts = (chat) => parts(chat).flatMap(({ type, text }) => (type === 'text' && text ? text : []))

/** The turn is over, with each text once, and a client with no dialect reads the export as the same thread. */
export async function expectDone(chat, ...said) {
  const { status, error, messages, interrupts, decisions } = chat.getSnapshot()
  expect({ status, error, interrupts }).toEqual({ status: 'ready', error: undefined, interrupts: [] })
  expect(texts(chat)).toEqual(said)

  const viewer = new ChatClient()
  expect(await viewer.replay(chat.exportHistory())).toEqual(ok)
  expect(viewer.getSnapshot()).toMatchObject({ messages, interrupts, decisions })
}
