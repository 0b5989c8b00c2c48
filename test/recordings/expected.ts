// How each recording must end, read from its own events, its note and its count of executions.
//   open   the cards still on screen, by their input and status
//   over   the cards that were asked and are settled
//   calls  the tool calls of the transcript, each once
//   said   the assistant's texts
// `live` is what differs for the client that made the requests, and so knows which answers it sent.

const done = 'All done.'
const nothing = { open: [], over: [], calls: [], said: [] }
const one = { ...nothing, over: ['ada'], calls: ['ada'], said: [done] }
const two = { ...one, over: ['ada', 'bob'], calls: ['ada', 'bob'] }
const waiting = { ...nothing, open: ['ada pending'], calls: ['ada'] }
/** The tool ran, which its result shows, and then the model failed. */
const ranThenFailed = { ...one, said: [] }
/** The server refused the answer. The responses alone do not show that there was one. */
const refused = { ...waiting, live: { open: ['ada failed'] } }
/** A new message does not answer a question. Live, the person dismissed the card in order to send it. */
const talkedPast = { ...waiting, said: [done], live: { open: [], over: ['ada'] } }

const each = (flows, ending) => Object.fromEntries(flows.split(/\s+/).map((flow) => [flow, ending]))

const tanStackAi = {
  ...each(
    `approve approve-with-edits cancel reject tool-error resume-boolean resume-extra-field
     resume-minimal resume-twice resume-wrong-parent-run-id client-tool-approval model-error-retry`,
    one,
  ),
  ...each('invalid-payload resume-no-history resume-no-parent-run-id unknown-id', refused),
  'client-tool': { ...one, over: [], calls: ['zone'] },
  'client-tool-and-approval': { ...one, calls: ['zone', 'ada'] },
  'generic-interrupt': { ...one, over: ['plan'], calls: ['contact'] },
  'generic-interrupt-no-metadata': {
    ...nothing,
    open: ['plan pending'],
    calls: ['contact'],
    live: { open: ['plan failed'] },
  },
  // Edits that break the tool's schema would use up the approval, so the client does not send them.
  'invalid-edits': { ...one, live: waiting },
  'message-while-paused': talkedPast,
  'model-error': ranThenFailed,
  parallel: two,
  'parallel-partial': {
    ...nothing,
    open: ['ada pending', 'bob pending'],
    calls: ['ada', 'bob'],
    live: { open: ['ada failed', 'bob failed'] },
  },
  // The server ran the second call without asking.
  'sequence-same-call-id': { ...two, over: ['ada'] },
  'tool-then-approval': { ...one, calls: ['contact', 'ada'] },
}

const askedAgain = { ...waiting, over: ['ada'] }
/** A run that did not announce the pause again has settled it, unless we know that it refused our answer. */
const graphRefused = { ...ranThenFailed, live: { open: ['ada failed'], over: [] } }

const langGraph = {
  ...each(
    `approve approve-raw approve-with-edits approve-with-parent-run-id cancel invalid-payload payload-false reject
     resume-twice tool-error typed-invalid-payload unknown-id model-error-retry middleware-approve middleware-reject`,
    one,
  ),
  ...each(
    'parallel parallel-mixed parallel-partial parallel-plain middleware-parallel sequence stale-resume',
    two,
  ),
  ...each('model-error middleware-cancel', ranThenFailed),
  ...each('middleware-invalid-payload payload-missing', graphRefused),
  'message-while-paused': askedAgain,
  // The middleware rewrites the call in the graph's own transcript.
  'middleware-edit': { ...one, calls: ['edited'] },
  // A static breakpoint sends no signal, so nothing can be asked, and live nothing is sent.
  'static-breakpoint': { ...one, over: [], live: { said: [] } },
  'static-breakpoint-raw': { ...nothing, calls: ['ada'] },
  'static-breakpoint-rerun': { ...nothing, calls: ['ada', 'ada'], live: { calls: ['ada'] } },
  'thread-id-not-uuid': nothing,
}

const langGraphLegacy = {
  ...each(
    `approve approve-raw approve-with-edits invalid-payload payload-false resume-array resume-twice tool-error
     model-error-retry`,
    one,
  ),
  ...each('parallel parallel-by-id sequence stale-resume', two),
  'message-while-paused': askedAgain,
  'model-error': ranThenFailed,
}

/** Mastra streams a single call only once it is approved. */
const unstreamed = { calls: [] }
/** After a no, Mastra sends no result and echoes nothing. Only the client that answered can know. */
const declinedUnseen = { ...waiting, ...unstreamed, said: [done], live: { open: [], over: ['ada'] } }

const mastra = {
  ...each(
    `approve approve-with-edits approve-with-parent-run-id invalid-payload resume-twice tool-error
     suspend-invalid-payload suspend-reject suspend-resume-twice suspend-with-edits`,
    one,
  ),
  ...each('cancel reject', declinedUnseen),
  'model-error': ranThenFailed,
  // A failed run that comes again under its id with another ending is replaced. Our own retry takes a new id.
  'model-error-retry': { ...ranThenFailed, ...unstreamed, live: { calls: ['ada'] } },
  ...each('unknown-call-id unknown-id', { ...refused, ...unstreamed }),
  'message-while-paused': { ...talkedPast, ...unstreamed },
  parallel: two,
  'stale-resume': { ...ranThenFailed, open: ['bob pending'], live: { open: ['bob failed'] } },
  'suspend-cancel': { ...declinedUnseen, said: [] },
}

const copilotKit = {
  ...each(
    `approve approve-with-parent-run-id cancel reject resume-twice approve-then-chat-no-tool-message
     langgraph-approve langgraph-legacy-approve mastra-approve mastra-resume-twice`,
    one,
  ),
  ...each('parallel sequence', two),
  ...each('pending langgraph-pending', waiting),
  'approve-then-chat': { ...one, said: [done, done] },
  'empty-thread': nothing,
  'mastra-pending': { ...waiting, ...unstreamed },
  'mastra-invalid-still-pending': { ...nothing, open: ['ada failed'] },
  'mastra-model-error': ranThenFailed,
  'model-error': { ...waiting, open: ['ada failed'] },
  'sequence-no-tool-message': { ...two, open: ['bob failed'], over: ['ada'], said: [] },
  'unknown-id': refused,
}

const aiSdk = {
  ...each('approve approve-with-edits invalid-payload reject signed-approve tool-error unknown-id', one),
  // The tool and the model really ran twice, and the stream has no id that could mark a repeat.
  ...each('resume-twice signed-resume-twice', { ...one, said: [done, done], live: { said: [done] } }),
  ...each('automatic-approval automatic-denial', { ...one, over: [] }),
  ...each('signed-no-signature signed-unknown-id signed-with-edits', refused),
  'client-tool': { ...one, over: [], calls: ['zone'] },
  'message-while-paused': talkedPast,
  'model-error': ranThenFailed,
  parallel: two,
  // Live, both were answered together, and a result shows that the server took that request.
  'parallel-partial': {
    ...two,
    open: ['bob pending'],
    over: ['ada'],
    said: [],
    live: { open: [], over: ['ada', 'bob'] },
  },
}

const producers = {
  'tanstack-ai': tanStackAi,
  langgraph: langGraph,
  'langgraph-legacy': langGraphLegacy,
  mastra,
  copilotkit: copilotKit,
  'ai-sdk': aiSdk,
}

export const expected = Object.fromEntries(
  Object.entries(producers).flatMap(([producer, flows]) =>
    Object.entries(flows).map(([flow, { live, ...history }]) => [
      `${producer}/${flow}`,
      { history, live: { ...history, ...live } },
    ]),
  ),
)
