// What must hold after any schedule.
import { ChatClient, type ChatSnapshot } from '@holdpoint/client'
import { expect, vi } from 'vitest'

import type { World } from './world.ts'

const verdictOf = ({ status, payload }: { status: string; payload?: unknown }) =>
  status === 'cancelled' ? 'cancel' : (payload as { approved: boolean }).approved ? 'approve' : 'reject'

/** Without `connection` and `error`, which belong to one tab. */
const threadOf = ({ status, messages, interrupts, decisions, runs, queue, state }: ChatSnapshot) => ({
  status,
  interrupts,
  decisions,
  runs,
  messages,
  queue,
  state,
})

export function nothingHappensTwice({
  agent,
  executions,
  repeats,
  given,
  retries,
  blanketCancels,
  weather: { departures },
}: World): void {
  expect(agent.faults, 'malformed requests').toEqual([])
  // The thread server starts some runs itself, and those keep the order in which they arrived.
  const byDeparture = (...pair: { runId: string }[]) => {
    const [one, other] = pair.map(({ runId }) => departures.indexOf(runId))
    return Math.min(one, other) < 0 ? 0 : one - other
  }
  for (const [call, answers] of agent.answers) {
    const verdicts = answers.toSorted(byDeparture).map(verdictOf)
    const cancels = Math.min(
      blanketCancels,
      verdicts.slice(1).filter((verdict) => verdict === 'cancel').length,
    )
    expect(answers.length, `answers to ${call}`).toBeLessThanOrEqual(1 + (repeats.get(call) ?? 0) + cancels)
    const meant = [...(given.get(call) ?? []), ...(blanketCancels ? ['cancel'] : [])]
    for (const verdict of verdicts) expect(meant, `what the person said to ${call}`).toContain(verdict)
  }
  for (const [call, count] of executions) {
    expect(count, `executions of ${call}`).toBeLessThanOrEqual(1 + (repeats.get(call) ?? 0))
  }
  const repeatedPrompts = agent.prompts.length - new Set(agent.prompts).size
  expect(repeatedPrompts, 'messages sent again').toBeLessThanOrEqual(retries)
}

export function nothingIsLost({ agent, accepted, takenBack, sent, running, tabs }: World): void {
  // The inbox's requests outlive a simulated kill, and then wait on a store that is gone.
  const diedWithItsTab = ({ tab, what }) => tab.killed.signal.aborted && what.includes('in the inbox')
  expect(
    [...running].filter((command) => !diedWithItsTab(command)).map(({ tab, what }) => `${tab.name} ${what}`),
    'unresolved commands',
  ).toEqual([])
  const { interrupts, decisions, messages, queue } = tabs[0]!.chat.getSnapshot()
  for (const call of accepted) {
    if (takenBack.has(call)) continue
    const card = [...interrupts, ...decisions].find(({ toolCallId }) => toolCallId === call)
    if (card?.settledBy?.rule === 'raised-again') continue
    expect(card?.answer, `the record of the answer to ${call}`).toBeDefined()
  }
  for (const { toolCallId, answer, source, status } of decisions) {
    if (source === 'local' || status === 'superseded') continue
    const arrived = agent.answers.get(toolCallId!)!.map(verdictOf)
    expect(arrived, `what the agent got for ${toolCallId}`).toContain(verdictOf(answer!))
  }
  for (const { toolCallId, status, source } of interrupts) {
    if (source === 'local' || status !== 'pending') continue
    expect(agent.answers.get(toolCallId!), `answers to ${toolCallId}, which is ${status}`).toEqual([])
  }
  const shown = [...messages, ...queue].flatMap(({ role, parts }) => (role === 'user' ? parts : []))
  for (const text of sent)
    expect(
      shown.filter((part) => 'text' in part && part.text === text),
      text,
    ).toHaveLength(1)
}

export function shownIsWhatRan({ agent, shown }: World): void {
  for (const [call, runs] of agent.ran) {
    for (const args of runs) expect(shown.get(call) ?? [], `what the card of ${call} showed`).toContain(args)
  }
}

/** The last answer that a press reported as taken is on the record, and so is every one that the agent got. */
export function everyPressHasAFate({ agent, lastPress, takenBack, blanketCancels, tabs }: World): void {
  const { interrupts, decisions } = tabs[0]!.chat.getSnapshot()
  for (const card of [...interrupts, ...decisions]) {
    const { toolCallId: call, answer, overruled, unconfirmed = [], source, settledBy } = card
    expect(card.expired ?? card.status === 'expired', `whether ${call} expired by the device's clock`).toBe(
      false,
    )
    if (source === 'local' || settledBy?.rule === 'raised-again') continue
    const onRecord = [answer, overruled, ...unconfirmed].flatMap((one) => (one ? verdictOf(one) : []))
    if (agent.ran.has(call!)) expect(onRecord, `the record of ${call}, which ran`).toContain('approve')
    // The thread server records as a vote an approval that it kept, and that was then withdrawn.
    if (card.votes?.length) onRecord.push('approve')
    const press = lastPress.get(call!)
    if (press?.result?.ok && !press.raced && !takenBack.has(call!) && !blanketCancels)
      expect(onRecord, `the record of ${call}`).toContain(press.verdict)
  }
}

/** Each request carries the overrides of the message that began its turn, from whichever tab it went out. */
export function overridesReachTheirTurn({ agent, diedSending, exports }: World): void {
  // A kill may lose a message before it is stored or sent. An export can bring it back, and holds no overrides.
  const mayBeFromExport = (text) =>
    diedSending.has(text) && !agent.prompts.includes(text) && JSON.stringify(exports).includes(`"${text}"`)
  for (const { prompt, override } of agent.turns) {
    if (override === undefined && mayBeFromExport(prompt)) continue
    expect(override, `forwardedProps in the turn of ${String(prompt)}`).toBe(
      / with a /.test(prompt as string) ? prompt : undefined,
    )
  }
}

export function nothingIsStuck({ tabs }: World): void {
  for (const { chat, name } of tabs) {
    const { interrupts, status } = chat.getSnapshot()
    expect(interrupts, `cards that ${name} cannot settle`).toEqual([])
    expect(['ready', 'error'], `the status of ${name}`).toContain(status)
  }
}

/** Devices keep their own drafts and dismissals. What the agent did and was told must be the same on both. */
export function devicesAgree({ tabs, agent }: World): void {
  const [first, second] = tabs.map(({ chat }) => {
    const { messages, decisions, runs, state } = chat.getSnapshot()
    for (const { toolCallId, answer, source } of decisions) {
      if (source === 'local' || !answer) continue
      expect(
        agent.answers.get(toolCallId!)!.map(verdictOf),
        `what the agent got for ${toolCallId}`,
      ).toContain(verdictOf(answer))
    }
    const replies = messages.filter(({ role }) => role === 'assistant').map(({ id }) => id)
    return { replies, state, runs: runs.map(({ id, status }) => [id, status]) }
  })
  expect(first, 'the two devices').toEqual(second)
}

export async function allClientsAgree(world: World): Promise<void> {
  const fresh = world.open()
  await world.settle()
  const expected = threadOf(fresh.chat.getSnapshot())
  const others = world.tabs.map(({ chat, name }) => ({ name, thread: threadOf(chat.getSnapshot()) }))
  // Left open by a failed check, it would never come to rest, and that error would hide the first.
  world.close(fresh, false)
  for (const { name, thread } of others) expect(thread, `${name} beside a new tab`).toEqual(expected)
  const history = JSON.stringify(world.tabs[0]!.chat.exportHistory())
  // The tab that takes the lead may send what is queued, which must be over before the clock is moved.
  await world.settle()

  // A viewer hears from no server, so its own clock must not be ahead of the agent's.
  const lead = Math.max(0, -world.agent.habits.clockSkewMs)
  vi.setSystemTime(Date.now() - lead)
  const viewer = new ChatClient()
  const replayed = viewer.replay(history)
  await world.settle()
  expect(await replayed).toEqual({ ok: true })
  // An export leaves out what is this device's own business: the queue, and an answer that was overruled unsent.
  const shared = (thread) => ({
    ...thread,
    decisions: thread.decisions.map((decision) => ({ ...decision, overruled: undefined })),
  })
  expect(shared(threadOf(viewer.getSnapshot())), 'a replay of the export').toEqual(
    shared({ ...expected, queue: [] }),
  )
  vi.setSystemTime(Date.now() + lead)
}
