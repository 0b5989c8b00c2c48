// @vitest-environment jsdom
import { ChatClient, serverTransport } from '@holdpoint/client'
import { memoryStorage } from '@holdpoint/client/storage'
import { ApprovalInbox } from '@holdpoint/react/ui'
import { act, cleanup, screen, waitFor } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import sample from '../storage/samples/inbox-presses-version-1.json'
import { cards, press, show, type } from './dom.tsx'
import { payingServer } from './paying-server.ts'
import { askRefund, clientOf } from './states.ts'

const never = new Promise(() => {})
const fates = () => [...document.querySelectorAll('[data-fate]')].map((row) => row.dataset.fate)
const reach = (...expected) => waitFor(() => expect(fates()).toEqual(expected))

/** One user's browser. Each `load` gives new objects over the same stored rows, as a reload does. */
function browser(initialRows = []) {
  const stored = memoryStorage()
  const rows = new Map(initialRows.map((row) => [JSON.stringify([row.threadId, row.name]), row]))
  const drafts = {
    ...stored.drafts,
    read: async (id) =>
      [...rows.values()].filter((row) => row.threadId === id).map((row) => [row.name, row.value]),
    async write(threadId, name, value) {
      const id = JSON.stringify([threadId, name])
      if (value === undefined) rows.delete(id)
      else rows.set(id, { threadId, name, value: structuredClone(value) })
    },
  }
  drafts.onRemove((threadId) =>
    rows.forEach((row, id) => row.threadId === (threadId ?? row.threadId) && rows.delete(id)),
  )
  function load(options, changes = {}) {
    cleanup()
    const storage = { ...stored, threads: { ...stored.threads }, drafts, ...changes }
    const home = new ChatClient({ ...options, threadId: 'home', storage })
    show(home, <ApprovalInbox refreshMs={50} />)
    return home
  }
  return { rows, stored, load }
}

async function onServer({ text = 'a', rows, serverOptions } = {}) {
  const { server, paid } = payingServer(serverOptions)
  const thread = server.chat({ threadId: 't' })
  await thread.sendMessage(text)
  const tab = browser(rows)
  /** `onAnswer` stands between the page and the server. */
  function load(onAnswer = (send) => send(), options = {}) {
    function fetch(url, init) {
      const send = () => server.fetch(new Request(url, { ...init, signal: undefined }))
      return init.method === 'POST' ? onAnswer(send) : send()
    }
    const transport = serverTransport({ baseUrl: 'http://127.0.0.1', headers: { 'x-user': 'ann' }, fetch })
    return tab.load({ transport, ...options })
  }
  return { ...tab, load, thread, paid }
}

async function approveTooMuch() {
  await press('Edit')
  type('Amount', '500')
  await press('Approve with changes')
}

/** The page goes away before the reply comes. */
function losingReply() {
  let onArrived
  const arrived = new Promise((resolve) => (onArrived = resolve))
  return {
    arrived,
    onAnswer: (send) =>
      send()
        .then(onArrived)
        .then(() => never),
  }
}

describe('an outcome that nobody has seen', () => {
  test('stays through a reload until OK, and then leaves nothing stored', async () => {
    const { load, rows } = await onServer()
    load()
    await approveTooMuch()
    await reach('failed')
    load()
    await screen.findByText('Over the limit.')
    await press('OK')
    await waitFor(() =>
      expect([...rows.values()].filter(({ name }) => !name.startsWith('card-'))).toEqual([]),
    )
    load()
    await screen.findByText('Nothing is waiting for you.')
    expect(fates()).toEqual([])
  })

  test.each([
    ['its thread', (home) => home.threads.delete('t')],
    ['the storage', (home) => home.options.storage.clear()],
  ])('is deleted with %s', async (_, remove) => {
    const { load, rows } = await onServer()
    const home = load()
    await approveTooMuch()
    await reach('failed')
    expect(JSON.stringify([...rows])).toContain('Over the limit.')
    await act(() => remove(home))
    await reach()
    expect(JSON.stringify([...rows])).not.toContain('Over the limit.')
  })

  test('opens from version 1, and a later version is left alone', async () => {
    const later = { threadId: 'gone', name: 'inbox-press:later', value: { version: 2 } }
    const { load, rows } = await onServer({ rows: [...sample, later] })
    load()
    await screen.findByText('bob answered first, so your answer (reject) did not count.')
    await press('OK')
    await reach()
    expect([...rows.values()]).toContainEqual(later)
  })
})

describe('a press whose fate was unknown at the reload', () => {
  test('gets its fate if it arrived', async () => {
    const { load } = await onServer()
    const { arrived, onAnswer } = losingReply()
    load(onAnswer)
    await approveTooMuch()
    await arrived
    load()
    await screen.findByText('Over the limit.')
    expect([fates(), cards()]).toEqual([['failed'], []])
  })

  test('is shown as kept, and after OK still tells of a later failure', async () => {
    const { load, thread } = await onServer({ text: 'a b' })
    const { arrived, onAnswer } = losingReply()
    load(onAnswer)
    await waitFor(() => expect(cards()).toHaveLength(2))
    await press('Edit', cards()[0])
    type('Amount', '500')
    await press('Approve with changes')
    await arrived
    load()
    await reach('kept')
    await press('OK')
    cleanup()
    await thread.connect()
    await thread.interrupts.approveAll()
    load()
    await screen.findByText('Over the limit.')
  })

  test('is a vote on its card if it was counted', async () => {
    const { load } = await onServer({ serverOptions: { approvalRule: () => ({ required: 2 }) } })
    const { arrived, onAnswer } = losingReply()
    load(onAnswer)
    await press('Approve')
    await arrived
    load()
    await screen.findByText('1 of 2 approvals')
    await waitFor(() => expect(cards()[0].dataset.status).toBe('pending'))
  })

  test('is on its card if it never arrived, and goes out only at Retry', async () => {
    const { load, paid } = await onServer()
    load(() => never)
    await press('Approve')
    load()
    await screen.findByText('The outcome is unknown')
    expect(paid).toEqual([])
    await press('Retry')
    await reach('accepted')
    expect(paid).toEqual(['a'])
  })

  test('is overruled once another answer has ended the request', async () => {
    const { load, thread } = await onServer()
    load(() => never)
    await press('Approve')
    load()
    await screen.findByText('The outcome is unknown')
    await thread.interrupts.rejectAll()
    await reach('overruled')
  })

  test('is not said to have done nothing if its thread has been deleted since', async () => {
    const { load, thread, paid } = await onServer()
    const { arrived, onAnswer } = losingReply()
    load(onAnswer)
    await press('Approve')
    await arrived
    await waitFor(() => expect(paid).toEqual(['a']))
    await thread.threads.delete('t')
    load()
    await reach('sent')
  })

  test('is not forgotten for a dismissal that fails', async () => {
    const { load } = await onServer()
    load(() => never)
    await press('Approve')
    load(async () => new Response('', { status: 401 }))
    await press('Dismiss')
    await screen.findByText(/Sign in again/)
    screen.getByText('The outcome is unknown')
  })

  test('can be retried with no server too', async () => {
    const { stored, load } = browser()
    const { client, agent } = clientOf(askRefund(), { storage: stored, threadId: 't' })
    await client.sendMessage('go')
    client.dispose()
    const stalls = (host) => Object.assign(stored.attach(host), { open: () => never })
    load(client.options, { attach: stalls })
    await press('Approve')
    load(client.options)
    await press('Retry')
    await reach('accepted')
    expect(agent.executions).toHaveLength(1)
  })
})

test('an answer that is only staged does not vanish when someone else ends the request', async () => {
  const { load, thread } = await onServer()
  load(undefined, { autoSubmit: false })
  await press('Approve')
  await screen.findByText('Send answers')
  await thread.interrupts.rejectAll()
  await reach('overruled')
})
