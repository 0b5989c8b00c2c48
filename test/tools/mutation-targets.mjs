// The source files that mutation testing covers, each with the test files that should notice a fault in it.
const client = (...names) => names.map((name) => `client/${name}.test`)
const server = (...names) => names.map((name) => `server/${name}.test`)

export const groups = {
  interrupts: {
    folder: 'packages/client/src',
    files: ['thread/evidence', 'thread/interrupts', 'core/send/resume'],
    tests: client('interrupt-cases', 'lineage', 'approvals', 'events', 'browser-tools', 'races', 'fates'),
  },
  log: {
    folder: 'packages/client/src',
    files: ['log/delivery', 'log/log', 'log/reply', 'log/track', 'log/repeated-frames'],
    tests: [
      ...client('redeliveries', 'replies', 'events', 'lineage', 'same-facts', 'fates'),
      'transport/reconnect.test',
    ],
  },
  reducer: {
    folder: 'packages/client/src',
    files: ['core/state'],
    tests: [
      ...client('state', 'sending', 'same-facts'),
      'transport/failures.test',
      'transport/server-time.test',
    ],
  },
  sending: {
    folder: 'packages/client/src',
    files: ['answering', 'sender', 'next-job', 'request', 'exchange'].map((name) => `core/send/${name}`),
    tests: [
      ...client('approvals', 'sending', 'races', 'fates', 'browser-tools', 'digits'),
      ...server('edits-in-between'),
      'transport/failures.test',
      'recordings/requests.test',
    ],
  },
  admission: { folder: 'packages/server/src', files: ['admission'], tests: server('admission') },
  votes: {
    folder: 'packages/server/src',
    files: ['votes', 'count-resume', 'permits', 'pause', 'rules'].map((name) => `approvals/${name}`),
    tests: server('votes', 'rules', 'shared-cards', 'approver-rights'),
  },
}
