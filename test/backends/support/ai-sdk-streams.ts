// Generated conversations in the AI SDK's UI message stream, with every chunk type of version 6 or 7.
import fc from 'fast-check'

/** `g` is a `fc.gen()`. Each turn has the responses to its message and to its answers, and what the person does next. */
export function generateTurns(g, version) {
  const upTo = (max) => g(fc.nat, { max })
  const pick = (...options) => options[upTo(options.length - 1)]
  const maybe = (value) => (upTo(2) === 0 ? value : undefined)
  const some = (max, make) => Array.from({ length: upTo(max) }, make)
  const since7 = (...options) => (version === 7 ? options : [])
  let count = 0
  const newId = (prefix) => `${prefix}${count++}`
  const provider = () => maybe({ openai: { itemId: newId('item') } })
  const words = () => pick('', 'word', ' two words.', '{"a":1}', '42', '日本語 🙂', 'line\n')
  const value = () => pick(null, 0, false, words(), [1, words()], { nested: { text: words() } })
  const metadata = () =>
    pick({ model: words() }, { usage: { [pick('in', 'out')]: upTo(9) } }, { tags: [upTo(9)] })
  const file = (type) => ({
    type,
    url: 'data:image/png;base64,AA==',
    mediaType: 'image/png',
    providerMetadata: provider(),
  })

  function streamed(kind) {
    const id = newId(kind)
    const source = { type: 'source', sourceType: 'url', id: newId('s'), url: `https://example.com/${count}` }
    const citations = kind === 'text' && version === 7 ? maybe([{ source }]) : undefined
    return [
      { type: `${kind}-start`, id, providerMetadata: provider() },
      ...some(3, () => ({ type: `${kind}-delta`, id, delta: words(), providerMetadata: provider() })),
      { type: `${kind}-end`, id, providerMetadata: provider(), citations },
    ]
  }

  function outputs(toolCallId) {
    const extras = () => ({ toolCallId, providerMetadata: provider(), toolMetadata: maybe({ n: upTo(9) }) })
    return [
      ...some(2, () => ({ type: 'tool-output-available', ...extras(), output: value(), preliminary: true })),
      pick(
        { type: 'tool-output-available', ...extras(), output: value() },
        { type: 'tool-output-error', ...extras(), errorText: words() },
      ),
    ]
  }

  /** With `asked`, the call waits for a person, and is added to that list. */
  function call(asked?) {
    const toolCallId = newId('call')
    const head = {
      toolCallId,
      toolName: pick('pay', 'search'),
      dynamic: maybe(true),
      providerExecuted: maybe(true),
    }
    const extras = () => ({
      title: maybe(words()),
      toolMetadata: maybe({ n: upTo(9) }),
      providerMetadata: provider(),
    })
    const input = pick({}, { amount: upTo(99) }, { note: value() })
    const text = pick(JSON.stringify(input), '{"repaired":', '')
    const deltas = [text.slice(0, 3), text.slice(3)].map((inputTextDelta) => ({
      type: 'tool-input-delta',
      toolCallId,
      inputTextDelta,
    }))
    const opening = pick([], [{ type: 'tool-input-start', ...head, ...extras() }, ...deltas])
    const made = [...opening, { type: 'tool-input-available', ...head, ...extras(), input }]
    const approvalId = newId('approval')
    const request = {
      type: 'tool-approval-request',
      approvalId,
      toolCallId,
      signature: maybe('signed'),
      approvalDescriptor: maybe({ risk: 'high' }),
      inputSchemaInput: maybe({ raw: true }),
      reason: version === 7 ? maybe('Over the limit') : undefined,
    }
    if (asked) {
      const approved = pick(true, false)
      asked.push({ id: approvalId, toolCallId, approved, reason: approved ? undefined : maybe('No') })
      return [...made, request]
    }
    const byPolicy = (approved) => [
      ...made,
      { ...request, isAutomatic: true },
      {
        type: 'tool-approval-response',
        approvalId,
        approved,
        reason: maybe('Policy'),
        providerMetadata: provider(),
      },
    ]
    const refused = {
      type: 'tool-input-error',
      ...head,
      ...extras(),
      input: pick(text, input),
      errorText: 'Invalid',
    }
    return pick(
      () => [...made, ...outputs(toolCallId)],
      () => [
        ...opening,
        refused,
        ...some(1, () => ({ type: 'tool-output-error', toolCallId, errorText: pick('Invalid', 'Masked') })),
      ],
      ...since7(
        () => [...byPolicy(true), ...outputs(toolCallId)],
        () => [...byPolicy(false), { type: 'tool-output-denied', toolCallId }],
      ),
    )()
  }

  const part = () =>
    pick(
      () => streamed('text'),
      () => streamed('text'),
      () => streamed('reasoning'),
      () => call(),
      () => [
        {
          type: 'source-url',
          sourceId: pick('a', 'b'),
          url: 'https://example.com',
          title: maybe('Title'),
          providerMetadata: provider(),
        },
      ],
      () => [
        {
          type: 'source-document',
          sourceId: newId('s'),
          mediaType: 'application/pdf',
          title: 'Terms',
          filename: maybe('t.pdf'),
        },
      ],
      () => [file('file')],
      () => [
        {
          type: pick('data-a', 'data-b'),
          id: pick(undefined, '1', '2'),
          data: value(),
          transient: maybe(pick(true, false)),
        },
      ],
      () => [{ type: 'message-metadata', messageMetadata: metadata() }],
      ...since7(
        () => [file('reasoning-file')],
        () => [{ type: 'custom', kind: 'openai.compaction', providerMetadata: provider() }],
        () => [
          {
            type: 'steering-message',
            id: newId('steer'),
            parts: [pick({ type: 'text', text: words() }, file('file'))],
          },
        ],
      ),
    )()

  /** Parts overlap, as they do where a route merges streams. */
  function overlapped(parts) {
    const chunks = []
    while (parts.length > 0) {
      const index = pick(0, 0, upTo(parts.length - 1))
      chunks.push(parts[index].shift())
      if (parts[index].length === 0) parts.splice(index, 1)
    }
    return chunks
  }

  function step(more = []) {
    const retried =
      version === 7 && maybe(true)
        ? [...overlapped(some(3, part)).slice(0, upTo(9)), { type: 'reset-step' }]
        : []
    return [
      { type: 'start-step' },
      ...retried,
      ...overlapped([...some(4, part), ...more]),
      { type: 'finish-step' },
    ]
  }

  function turn() {
    const messageId = maybe(true) ? undefined : newId('stored')
    const responses = []
    let answers = []
    do {
      const results = answers.flatMap(({ toolCallId, approved }) =>
        approved ? outputs(toolCallId) : { type: 'tool-output-denied', toolCallId },
      )
      const asked = []
      const asking = responses.length < 2 ? some(2, () => call(asked)) : []
      const ending = asked.length > 0 ? 'finish' : pick('finish', 'finish', 'abort', 'error')
      // A turn's first response always leaves a part, and one that breaks off has a whole call last.
      const last = ending === 'finish' ? [] : [{ type: 'start-step' }, ...call()]
      const chunks = [
        { type: 'start', messageId, messageMetadata: maybe(metadata()) },
        ...results,
        ...some(1, part)
          .flat()
          .filter(({ type }) => type.startsWith('data-')),
        ...some(1, () => step()).flat(),
        ...step([...asking, ...(responses.length > 0 ? [] : [streamed('text')])]),
        ...last,
        {
          finish: { type: 'finish', messageMetadata: maybe(metadata()) },
          abort: { type: 'abort' },
          error: { type: 'error', errorText: 'Overloaded' },
        }[ending],
      ]
      responses.push({ chunks, answers: (answers = asked) })
    } while (answers.length > 0)
    return { responses, next: pick('send', 'send', 'regenerate') }
  }

  return [turn(), ...some(2, turn)]
}
