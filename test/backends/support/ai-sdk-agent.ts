import { once } from 'node:events'
import { aiSdkAgent } from '@holdpoint/server/ai-sdk'
import { expect, test, vi } from 'vitest'
import { z } from 'zod'
import { emailInput, sendEmail } from '../servers/email.mjs'
import { ada, bob, done, testApprovals, testBrowserTool } from './approvals.ts'
import { calls, cards, expectDone, ok, openChat } from './chat.ts'
import { serverFor } from './in-process.ts'
import { world, worldUrl } from './world.ts'

/** `ai` must be the version that `aiSdkAgent` imports. */
export function testAiSdkAgent(ai, createProvider) {
  const model = createProvider({ name: 'scripted', baseURL: worldUrl })('scripted')
  let finishLookup
  const users = []
  const tools = {
    send_email: ai.tool({ inputSchema: emailInput, needsApproval: true, execute: sendEmail }),
    get_zone: ai.tool({ inputSchema: z.object({}) }),
    find_contact: ai.tool({
      inputSchema: z.object({ name: z.string() }),
      async *execute() {
        yield { searched: 1 }
        await new Promise((resolve) => (finishLookup = resolve))
        yield { email: 'ada@example.com' }
      },
    }),
  }
  const respond = ({ messages, user, signal }) => {
    users.push(user)
    return ai.streamText({
      model,
      tools,
      messages,
      abortSignal: signal,
      stopWhen: ai.stepCountIs(5),
      maxRetries: 0,
    })
  }
  const { options } = serverFor(aiSdkAgent(respond))
  testApprovals(options, { edit: false, reason: true, batch: true })
  testBrowserTool(options)

  test("a tool's partial output shows while it runs, and the function is told who asks", async () => {
    const chat = openChat(options)
    const sent = chat.sendMessage('Do lookup')
    await vi.waitFor(() => expect(calls(chat)).toMatchObject([{ partialOutput: { searched: 1 } }]), 10_000)
    finishLookup()
    expect(await sent).toEqual(ok)
    expect(calls(chat)).toMatchObject([{ output: { email: 'ada@example.com' } }])
    expect(users.at(-1)).toEqual({ userId: 'ada' })
  })

  test('stop ends a run whose model says nothing', async () => {
    world.modelHangs = true
    const chat = openChat(options)
    const sent = chat.sendMessage('Hello')
    await vi.waitFor(() => expect(world.prompts).toHaveLength(1), 10_000)
    await chat.stop()
    await sent
    world.modelHangs = false
    expect(await chat.sendMessage('Again')).toEqual(ok)
    await expectDone(chat, 'Hello', 'Again', done)
  })

  const unknown = {
    status: 'failed',
    error: { code: 'outcome-unknown' },
    unconfirmed: [{ status: 'resolved' }],
  }
  const failures = {
    'throws in the function': (error) => Promise.reject(error),
    'throws in the stream': (error) => new ReadableStream({ pull: (stream) => stream.error(error) }),
    'sends an error chunk': (error) => ai.createUIMessageStream({ execute: () => Promise.reject(error) }),
  }
  for (const [name, fail] of Object.entries(failures)) {
    const failing = serverFor(
      aiSdkAgent(async (request) => {
        if (!request.input.resume) return respond(request)
        await respond(request).consumeStream()
        return fail(new Error('The archive is down'))
      }),
    )

    test(`a run that ${name} leaves the outcome of an approval unknown, but not of a rejection`, async () => {
      const chat = openChat(failing.options)
      await chat.sendMessage('Do ada')
      await chat.interrupts.rejectAll()
      await vi.waitFor(() => expect(chat.getSnapshot().runs[1]).toMatchObject({ status: 'failed' }))
      expect(cards(chat)).toMatchObject([{ status: 'failed', error: { code: 'run-failed' } }])
      await chat.interrupts.approveAll()
      await vi.waitFor(() => expect(cards(chat)).toMatchObject([unknown]))
      expect(world.outbox).toEqual([ada])
    })
  }

  const slowEmail = ai.tool({
    inputSchema: emailInput,
    needsApproval: true,
    async execute(input, { abortSignal }) {
      const sent = await sendEmail(input)
      if (input.to === ada) await once(abortSignal, 'abort')
      return sent
    },
  })
  const timed = serverFor(
    aiSdkAgent(({ messages, signal, input }) => {
      const timeout = input.resume || world.modelHangs ? 1000 : undefined
      return ai.streamText({
        model,
        tools: { send_email: slowEmail },
        messages,
        abortSignal: signal,
        timeout,
      })
    }),
  )

  test("the SDK's timeout fails the run, since nobody has stopped it", async () => {
    world.modelHangs = true
    const chat = openChat(timed.options)
    expect((await chat.sendMessage('Hello')).error).toMatchObject({
      code: 'run-failed',
      message: expect.stringContaining('aborted'),
    })
    expect(chat.getSnapshot().runs).toMatchObject([{ status: 'failed' }])
  })

  test.each([
    ['Do ada', [ada]],
    ['Do ada and bob', [ada, bob]],
  ])('a timeout during an approved tool leaves its outcome unknown: %s', async (script, sent) => {
    const chat = openChat(timed.options)
    await chat.sendMessage(script)
    await chat.interrupts.approveAll()
    expect(chat.getSnapshot().runs[1]).toMatchObject({ status: 'failed', error: { code: 'outcome-unknown' } })
    if (cards(chat).length > 0) await chat.interrupts.rejectAll()
    else await chat.retry()
    expect(world.outbox.toSorted()).toEqual(sent)
  })

  const merging = serverFor(
    aiSdkAgent((request) =>
      ai.createUIMessageStream({
        async execute({ writer }) {
          for await (const chunk of respond(request).toUIMessageStream()) writer.write(chunk)
          writer.write({
            type: 'data-earlier',
            data: request.uiMessages.flatMap(({ parts }) => parts.map(({ type }) => type)),
          })
        },
      }),
    ),
  )

  test('a UI message stream may go on after its finish, and its data parts come back', async () => {
    const chat = openChat(merging.options)
    await chat.sendMessage('One')
    await chat.sendMessage('Two')
    expect(chat.getSnapshot().messages.at(-1).parts).toMatchObject([
      { content: { data: ['text', 'step-start', 'text', 'data-earlier', 'text'] } },
    ])
    await expectDone(chat, 'One', done, 'Two', done)
  })
}
