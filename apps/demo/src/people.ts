/** The demo's three users, by id. The requester's is `demo`, which owns the threads that the first release stored. */
export const people: ReadonlyMap<string, string> = new Map([
  ['demo', 'Requester (demo)'],
  ['finance', 'Finance manager'],
  ['treasury', 'Treasury manager'],
])

export const requester = 'demo'

/** The demo has no login, and believes this header. A real app reads its session instead. */
export const personHeader = 'x-demo-person'
