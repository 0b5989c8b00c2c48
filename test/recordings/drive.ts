import { ChatClient, httpTransport } from '@holdpoint/client'
import { expect } from 'vitest'
import { runsOf } from './recordings.ts'

const textOf = (message) => message.content ?? message.parts[0].text
const userMessages = ({ messages }) => messages.filter(({ role }) => role === 'user')

/** The recorded answer to the nth open card, in a form that every backend's card takes. */
function verdictIn(request, index) {
  const command = request.forwardedProps?.command?.resume
  const byId = Object.keys(command ?? {})[0]?.length === 32 ? Object.values(command) : undefined
  const approvals = request.messages.flatMap(({ parts = [] }) =>
    parts.flatMap(({ approval }) => approval ?? []),
  )
  const entry = request.resume?.[index]
  if (entry?.status === 'cancelled') return { verb: 'cancel' }
  const payload = entry?.payload ?? byId?.[index] ?? command ?? approvals[index]
  const decision = payload?.decisions?.[index]
  if (payload === false || payload?.approved === false || decision?.type === 'reject') {
    return { verb: 'reject', reason: payload.reason ?? decision?.message }
  }
  return { verb: 'approve', editedArgs: payload?.editedArgs ?? decision?.editedAction?.args }
}

async function answer(chat, request) {
  for (const [index, { key, kind, canEdit }] of chat.getSnapshot().interrupts.entries()) {
    const { verb, reason, editedArgs } = verdictIn(request, index)
    if (kind === 'input') await chat.interrupts.respond(key, request.resume[index].payload)
    else await chat.interrupts[verb](key, { reason, editedArgs: canEdit ? editedArgs : undefined })
  }
}

/**
 * Does what the person in a recording did, through a real client, and serves it the recorded responses under its
 * own ids. It cannot be made to send what it should not: a repeated answer is never requested, so never served.
 */
export async function drive(name, dialects, options = {}) {
  const exchanges = runsOf(name)
  const sent = []
  const diagnostics = []
  const ids = new Map()

  async function fetch(_url, init) {
    const ours = JSON.parse(init.body)
    const { request, body, status, contentType } = exchanges[sent.push(ours) - 1]
    ids.set(request.runId, ours.runId)
    for (const [at, { id }] of userMessages(request).entries()) ids.set(id, userMessages(ours)[at].id)
    const renamed = body.replace(/"([^"\\]+)"/g, (quoted, id) => (ids.has(id) ? `"${ids.get(id)}"` : quoted))
    return new Response(renamed, { status, headers: { 'content-type': contentType } })
  }

  const chat = new ChatClient({
    threadId: exchanges[0]?.request.threadId,
    transport: httpTransport({ url: 'http://127.0.0.1/run', fetch }),
    dialects,
    tools: {
      get_timezone: { description: 'Read the time zone', execute: () => ({ zone: 'UTC' }) },
      save_draft: { description: 'Save a draft', execute: ({ to }) => ({ sent: true, to }) },
    },
    onDiagnostic: (diagnostic) => diagnostics.push(diagnostic),
    ...options,
  })

  for (const [index, { request }] of exchanges.entries()) {
    if (index !== sent.length) continue
    const last = request.messages.at(-1)
    const { interrupts, status } = chat.getSnapshot()
    if (last?.role === 'user' && !ids.has(last.id)) {
      if (interrupts.length > 0) expect((await chat.sendMessage('Hello?')).error.code).toBe('interrupts-open')
      for (const { key } of interrupts) await chat.interrupts.dismiss(key)
      await chat.sendMessage(textOf(last))
    } else if (interrupts.length > 0) await answer(chat, request)
    else if (status === 'error') await chat.retry()
  }
  return { chat, sent, diagnostics, recorded: exchanges.map(({ request }) => request) }
}
