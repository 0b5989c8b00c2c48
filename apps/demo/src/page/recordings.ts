import answered from '../../recordings/answered.sse?url'
import refusedAnswer from '../../recordings/refused-answer.sse?url'
import twoInARow from '../../recordings/two-in-a-row.sse?url'
import waiting from '../../recordings/waiting.sse?url'

export const recordings = [
  {
    id: 'answered',
    title: 'Answered',
    url: answered,
    note: 'The pause is in the file, but it is over, so no card shows.',
  },
  {
    id: 'waiting',
    title: 'Still waiting',
    url: waiting,
    note: 'Nobody answered this pause, so its card stays.',
  },
  { id: 'two-in-a-row', title: 'Two in a row', url: twoInARow, note: 'Each answer led to the next run.' },
  {
    id: 'refused-answer',
    title: 'Refused answer',
    url: refusedAnswer,
    note: 'The server refused the answer, so the agent is still waiting.',
  },
]
