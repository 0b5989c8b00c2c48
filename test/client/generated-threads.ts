import fc from 'fast-check'

// A script says what happened in a conversation. `play` renders it as events and, without the code under
// test, as the thread that those events must give.

const text = fc.string({ unit: fc.constantFrom('a', 'b', ' ', 'é', '🙂', '"'), minLength: 1, maxLength: 12 })

const pause = fc.record({
  calls: fc.array(
    fc.record({ amount: fc.nat(999), answer: fc.constantFrom('approve', 'reject', 'cancel') }),
    { minLength: 1, maxLength: 3 },
  ),
  // What real servers leave on the record of a continuation.
  echo: fc.constantFrom('parent', 'resume', 'both', 'nothing'),
  refusedFirst: fc.boolean(),
  finishesUnderAnotherId: fc.boolean(),
  reply: text,
})

export const scripts = fc.record({
  turns: fc.array(
    fc.record({
      question: text,
      thought: fc.option(text, { nil: undefined }),
      reply: text,
      chunked: fc.boolean(),
      pauses: fc.array(pause, { maxLength: 3 }),
      ending: fc.constantFrom('answered', 'answered', 'waiting', 'failed'),
    }),
    { minLength: 1, maxLength: 5 },
  ),
  reusesIds: fc.boolean(),
})

const threadId = 'thread'

/** `size` is how many characters a delta holds, so that one script can be cut in several ways. */
export function play({ turns, reusesIds }, size) {
  const events = []
  const expected = { transcript: [], open: [], decisions: [], state: { log: [] } }
  const cut = (whole) => whole.match(new RegExp(`.{1,${size}}`, 'gs'))
  let count = 0
  const newId = (prefix) => `${prefix}${count++}`

  function say(role, content, chunked) {
    const messageId = newId('m')
    const kind = role === 'reasoning' ? 'REASONING_MESSAGE' : 'TEXT_MESSAGE'
    if (chunked) events.push(...cut(content).map((delta) => ({ type: `${kind}_CHUNK`, messageId, delta })))
    else {
      events.push(
        { type: `${kind}_START`, messageId, role },
        ...cut(content).map((delta) => ({ type: `${kind}_CONTENT`, messageId, delta })),
        { type: `${kind}_END`, messageId },
      )
    }
    expected.transcript.push([role, content])
  }

  function start(fields) {
    const runId = newId('run')
    events.push({ type: 'RUN_STARTED', threadId, runId, ...fields?.(runId) })
    return runId
  }

  function work(runId) {
    events.push({
      type: 'STATE_DELTA',
      delta: [
        runId === 'run0'
          ? { op: 'add', path: '/log', value: [runId] }
          : { op: 'add', path: '/log/-', value: runId },
      ],
    })
    expected.state.log.push(runId)
  }

  function ask(runId, { calls, finishesUnderAnotherId }, staysOpen) {
    const parentMessageId = newId('m')
    const asked = calls.map((call, index) => {
      const toolCallId = reusesIds && !staysOpen ? `call-${index}` : newId('call')
      const input = { amount: call.amount }
      events.push(
        { type: 'TOOL_CALL_START', toolCallId, toolCallName: 'pay', parentMessageId },
        ...cut(JSON.stringify(input)).map((delta) => ({ type: 'TOOL_CALL_ARGS', toolCallId, delta })),
        { type: 'TOOL_CALL_END', toolCallId },
      )
      const row = ['tool', input, undefined]
      expected.transcript.push(row)
      return { ...call, toolCallId, id: `ask-${toolCallId}`, row }
    })
    const interrupts = asked.map(({ id, toolCallId }) => ({ id, reason: 'tool_call', toolCallId }))
    events.push({
      type: 'RUN_FINISHED',
      threadId,
      runId: finishesUnderAnotherId ? newId('other') : runId,
      outcome: { type: 'interrupt', interrupts },
    })
    return asked
  }

  function answer(pausedId, asked, { echo, refusedFirst }) {
    const echoes = echo === 'resume' || echo === 'both'
    const link = (resume) => (runId) => ({
      ...((echo === 'parent' || echo === 'both') && { parentRunId: pausedId }),
      ...(echoes && { input: { threadId, runId, messages: [], resume } }),
    })
    if (echoes && refusedFirst) {
      start(link(asked.map(({ id }) => ({ interruptId: id, status: 'resolved', payload: 'nonsense' }))))
      events.push({ type: 'RUN_ERROR', message: 'That is no answer' })
    }
    const entry = ({ id, answer: choice }) =>
      choice === 'cancel'
        ? { interruptId: id, status: 'cancelled' }
        : { interruptId: id, status: 'resolved', payload: { approved: choice === 'approve' } }
    const runId = start(link(asked.map(entry)))
    for (const call of asked) {
      call.row[2] = call.answer
      events.push({
        type: 'TOOL_CALL_RESULT',
        messageId: newId('m'),
        toolCallId: call.toolCallId,
        content: call.answer,
      })
      const { status, payload } = echoes ? entry(call) : { status: 'superseded' }
      expected.decisions.push([pausedId, call.id, status, payload])
    }
    return runId
  }

  for (const { question, thought, reply, chunked, pauses, ending } of turns) {
    let runId = start()
    work(runId)
    say('user', question)
    if (thought) say('reasoning', thought, chunked)
    say('assistant', reply, chunked)
    const waits = ending === 'waiting' && pauses.length > 0
    for (const next of pauses) {
      const staysOpen = waits && next === pauses.at(-1)
      const asked = ask(runId, next, staysOpen)
      if (staysOpen) expected.open.push(...asked.map(({ id }) => [runId, id, 'pending']))
      else {
        runId = answer(runId, asked, next)
        work(runId)
        say('assistant', next.reply, chunked)
      }
    }
    if (ending === 'failed') events.push({ type: 'RUN_ERROR', message: 'The model failed' })
    else if (!waits) events.push({ type: 'RUN_FINISHED', threadId, runId })
  }
  return { events, expected }
}

export const observe = ({ messages, interrupts, decisions, state }) => ({
  transcript: messages.flatMap(({ role, parts }) =>
    parts.map((part) =>
      part.type === 'tool-call'
        ? ['tool', part.input, part.output]
        : [part.type === 'text' ? role : part.type, part.text],
    ),
  ),
  open: interrupts.map(({ runId, id, status }) => [runId, id, status]),
  decisions: decisions.map(({ runId, id, status, answer }) => [runId, id, status, answer?.payload]),
  state,
})
