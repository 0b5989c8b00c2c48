// @vitest-environment jsdom
import { ChatClient, serverTransport } from '@holdpoint/client'
import { ChatProvider } from '@holdpoint/react'
import { Chat } from '@holdpoint/react/ui'
import { act, fireEvent, render, screen, waitFor } from '@testing-library/react'
import { describe, expect, test } from 'vitest'
import { echo } from './chat-states.tsx'
import { press, said, show, type } from './dom.tsx'
import { clientOf } from './states.ts'

const box = () => screen.getByLabelText('Message')
const fileOf = (name, mediaType = 'text/plain', size = 5) =>
  Object.defineProperty(new File(['hello'], name, { type: mediaType }), 'size', { value: size })
const drop = (...files) => fireEvent.drop(box(), { dataTransfer: { files } })
const chips = () => [...document.querySelectorAll('.hp-attachments bdi')].map((name) => name.textContent)

function send(text) {
  type('Message', text)
  fireEvent.keyDown(box(), { key: 'Enter' })
}

describe('drafts', () => {
  test('text, files and an edit outlive the chat, in a thread with no storage', async () => {
    const { client } = clientOf(echo)
    await client.sendMessage('first')
    const { unmount } = show(client)
    await press('Edit message')
    type('Edit message', 'changed')
    type('Message', 'half a thought')
    drop(fileOf('a.txt'))
    unmount()
    show(client.forThread('other')).unmount()
    show(client)
    expect([box().value, chips(), screen.getByLabelText('Edit message').value]).toEqual([
      'half a thought',
      ['a.txt'],
      'changed',
    ])
    expect(document.activeElement).toBe(document.body)
  })

  test('a draft waits when each thread gets a new transport', () => {
    const view = (threadId) => (
      <ChatProvider client={clientOf(echo, { threadId }).client}>
        <Chat />
      </ChatProvider>
    )
    const { rerender } = render(view('a'))
    type('Message', 'half a thought')
    expect(['b', 'a'].map((threadId) => (rerender(view(threadId)), box().value))).toEqual([
      '',
      'half a thought',
    ])
  })

  test('a message that the client does not take goes back in the box', async () => {
    show(new ChatClient())
    drop(fileOf('a.txt'))
    send('hello')
    await waitFor(() => expect([box().value, chips()]).toEqual(['hello', ['a.txt']]))
  })
})

describe('attaching', () => {
  const onThreadServer = () =>
    new ChatClient({ transport: serverTransport({ baseUrl: '/api', fetch: () => new Promise(() => {}) }) })

  test.each([
    ['a thread server', onThreadServer, 'film.mov was not attached. A file can be at most 12 MB.'],
    ['a plain endpoint', () => clientOf(echo).client, undefined],
  ])('a file of 13.5 MB is refused only where it could not arrive: %s', (_, client, refusal) => {
    show(client())
    drop(fileOf('film.mov', 'video/quicktime', 13_500_000))
    expect([screen.queryByRole('alert')?.textContent, chips()]).toEqual([
      refusal,
      refusal ? [] : ['film.mov'],
    ])
  })

  test('a file that is too large is refused at once with the limit, and the chat goes on', async () => {
    const { client, agent } = clientOf(echo)
    show(client)
    drop(fileOf('film.mov', 'video/quicktime', 450_000_000))
    expect(screen.getByRole('alert').textContent).toBe(
      'film.mov was not attached. A file can be at most 400 MB.',
    )
    send('hello')
    await said('Echo hello')
    expect([agent.requests[0].messages[0].content, screen.queryByRole('alert')]).toEqual(['hello', null])
  })

  test('inline files are limited together, and uploaded ones are not', () => {
    const files = ['a', 'b'].map((name) => fileOf(name, 'image/png', 7_000_000))
    const { unmount } = show(onThreadServer())
    drop(...files)
    expect([chips(), screen.getByRole('alert').textContent]).toEqual([
      ['a'],
      expect.stringContaining('12 MB together'),
    ])
    unmount()
    show(clientOf(echo, { upload: () => new Promise(() => {}) }).client)
    drop(...files)
    expect(chips()).toEqual(['a', 'b'])
  })

  test('accept and maxFileBytes hold for dropped files too', () => {
    show(clientOf(echo).client, <Chat accept="image/*, .PDF" maxFileBytes={500_000} />)
    drop(
      fileOf('a.png', 'image/png'),
      fileOf('b.pdf', ''),
      fileOf('c.txt'),
      fileOf('d.png', 'image/png', 500_001),
    )
    expect(chips()).toEqual(['a.png', 'b.pdf'])
    expect(screen.getByRole('alert').textContent).toMatch(/^c\.txt.*image\/\*, \.PDFd\.png.*500 kB\.$/)
  })

  test('Markdown for which the browser gives no type is sent as text', async () => {
    const { client, agent } = clientOf(echo)
    await client.sendMessage({ files: [fileOf('notes.MD', ''), fileOf('data.bin', '')] })
    expect(agent.requests[0].messages[0].content.map(({ source }) => source.mimeType)).toEqual([
      'text/markdown',
      'application/octet-stream',
    ])
  })

  test('the editor can remove a file, and Escape leaves it from any of its buttons', async () => {
    const { client, agent } = clientOf(echo)
    await client.sendMessage({ text: 'see', files: [fileOf('keep.txt'), fileOf('drop.txt')] })
    show(client)
    await press('Edit message')
    fireEvent.keyDown(screen.getByRole('button', { name: 'Save' }), { key: 'Escape' })
    expect(document.activeElement).toBe(screen.getByRole('article', { name: 'You' }))
    await press('Edit message')
    await press('Remove drop.txt')
    await press('Save')
    await waitFor(() => expect(agent.requests).toHaveLength(2))
    expect(
      agent.requests[1].messages.at(-1).content.map((part) => part.text ?? part.metadata.filename),
    ).toEqual(['see', 'keep.txt'])
  })
})

describe('the upload option', () => {
  function uploading() {
    const calls = []
    const upload = (file, control) =>
      new Promise((resolve, reject) => calls.push({ ...control, resolve, reject }))
    return { calls, ...clientOf(echo, { upload }) }
  }
  const uploaded = { url: 'https://files.example.com/a', mediaType: 'text/plain' }
  const sent = [
    { text: 'see' },
    { source: { type: 'url', value: uploaded.url }, metadata: { filename: 'a.txt' } },
  ]

  test('shows progress, holds the message until it is done, and sends the address', async () => {
    const { client, agent, calls } = uploading()
    const { unmount } = show(client)
    drop(fileOf('a.txt'))
    act(() => void calls[0].onProgress(0.25))
    expect(screen.getByRole('progressbar', { name: 'Uploading a.txt' }).value).toBe(0.25)
    send('see')
    await screen.findByText(/a file is not uploaded yet/)
    unmount()
    calls[0].resolve(uploaded)
    show(client)
    await waitFor(() => expect(screen.queryByRole('progressbar')).toBeNull())
    await press('Send')
    await said('Echo see')
    expect([calls.length, agent.requests[0].messages[0].content]).toMatchObject([1, sent])
  })

  test('can be cancelled, fail and be tried again; an upload that was given up counts for nothing', async () => {
    const { client, calls } = uploading()
    show(client)
    drop(fileOf('a.txt'))
    await press('Stop uploading a.txt')
    await act(async () => calls[0].resolve(uploaded))
    screen.getByText('Not uploaded')
    await press('Upload a.txt again')
    calls[1].reject(new Error('The bucket is full'))
    await screen.findByText('Upload failed: The bucket is full')
    await press('Upload a.txt again')
    calls[2].resolve(undefined)
    await screen.findByText(/must resolve to \{ url, mediaType \}/)
    await press('Upload a.txt again')
    await press('Remove a.txt')
    expect([calls[0].signal.aborted, calls[3].signal.aborted, chips()]).toEqual([true, true, []])
  })

  test('sendMessage uses it too, and sends nothing if it fails', async () => {
    const { client, agent, calls } = uploading()
    const results = [0, 1].map(() => client.sendMessage({ text: 'see', files: [fileOf('a.txt')] }))
    await waitFor(() => expect(calls).toHaveLength(2))
    calls[0].reject(new Error('The bucket is full'))
    expect((await results[0]).error.message).toContain('The bucket is full')
    calls[1].resolve(uploaded)
    await results[1]
    expect(agent.requests).toMatchObject([{ messages: [{ content: sent }] }])
  })
})
