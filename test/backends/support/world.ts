// All that is not real in these tests: a scripted model that speaks OpenAI's Chat Completions, and an outbox.
import { beforeEach } from 'vitest'
import { listen } from './listen.ts'

export const world = {
  /** The address of each email that a tool has really sent. */
  outbox: [] as string[],
  /** The JSON of the arguments that each went with. */
  sentArguments: [] as string[],
  /** The messages of each call of the model. */
  prompts: [],
  modelIsDown: false,
  /** The model takes the call and says nothing until it is hung up on. */
  modelHangs: false,
  /** What fails once an email has gone: the tool itself, or the agent's code that follows it, such as a hook. */
  failsAfterSending: undefined as 'tool' | 'hook' | undefined,
}

beforeEach(() => {
  Object.assign(world, {
    outbox: [],
    sentArguments: [],
    prompts: [],
    modelIsDown: false,
    modelHangs: false,
    failsAfterSending: undefined,
  })
})

/** The graphs and tools find it here, as some are loaded outside the test runner. */
export const worldUrl = (process.env.SCRIPTED_WORLD_URL = await listen(async (request) => {
  const body = await request.json()
  if (request.url.endsWith('/send')) {
    world.outbox.push(body.to)
    world.sentArguments.push(JSON.stringify(body))
    return Response.json({ sent: body.to }, { status: world.failsAfterSending === 'tool' ? 500 : 200 })
  }
  if (request.url.endsWith('/audit'))
    return Response.json({}, { status: world.failsAfterSending === 'hook' ? 500 : 200 })
  world.prompts.push(body.messages)
  if (world.modelHangs) return new Response(new ReadableStream())
  const fault = world.modelIsDown ? 'scripted model failure' : faultIn(body.messages)
  return fault
    ? Response.json({ error: { message: fault } }, { status: 400 })
    : completion(reply(body.messages))
}))

const textOf = ({ content }) =>
  typeof content === 'string' ? content : content.map(({ text }) => text ?? '').join('')

/** As a real provider does, it refuses a call without exactly one result, and a result without its call. */
function faultIn(messages) {
  let waiting = []
  for (const message of [...messages, {}]) {
    if (message.role !== 'tool') {
      if (waiting.length > 0) return `No result for ${waiting.join(', ')}.`
      waiting = (message.tool_calls ?? []).map(({ id }) => id)
    } else if (waiting.includes(message.tool_call_id))
      waiting = waiting.filter((id) => id !== message.tool_call_id)
    else return `A stray result for ${message.tool_call_id}.`
  }
}

const toolCalls = {
  zone: { name: 'get_zone', input: {} },
  draft: { name: 'save_draft', input: { to: 'ada@example.com' } },
  long: { name: 'send_email', text: '{"to":"ada@example.com","account":1790000000000000123}' },
  lookup: { name: 'find_contact', input: { name: 'Ada' } },
}

/** The user's message is the script. "Do ada and bob then eve" is two emails at once, then a third. */
function reply(messages) {
  const asked = messages.findLastIndex(({ role }) => role === 'user')
  const script = /^Do (.*)/.exec(textOf(messages[asked]))?.[1]
  const step = messages.slice(asked).filter(({ tool_calls }) => tool_calls?.length).length
  const names = script?.split(' then ')[step]?.split(' and ')
  return names?.map((name) => toolCalls[name] ?? { name: 'send_email', input: { to: `${name}@example.com` } })
}

let count = 0

function completion(calls) {
  const deltas = calls?.flatMap(({ name, input, text = JSON.stringify(input) }, index) => {
    return [
      { id: `call_${++count}`, type: 'function', function: { name, arguments: '' } },
      { function: { arguments: text.slice(0, 7) } },
      { function: { arguments: text.slice(7) } },
    ].map((call) => ({ tool_calls: [{ index, ...call }] }))
  }) ?? [{ content: 'All ' }, { content: 'done.' }]
  const choices = [
    ...deltas.map((delta, at) => ({ delta: at === 0 ? { role: 'assistant', ...delta } : delta })),
    { delta: {}, finish_reason: calls ? 'tool_calls' : 'stop' },
  ]
  const head = { id: `chatcmpl-${++count}`, object: 'chat.completion.chunk', created: 0, model: 'scripted' }
  const lines = choices.map((choice) => JSON.stringify({ ...head, choices: [{ index: 0, ...choice }] }))
  return new Response([...lines, '[DONE]'].map((line) => `data: ${line}\n\n`).join(''), {
    headers: { 'content-type': 'text/event-stream' },
  })
}
