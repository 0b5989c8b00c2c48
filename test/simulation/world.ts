// A person with two tabs, and the record of what they did, against which the agent's counts are held.
import { type AgUiEvent, ChatClient, type Interrupt, type Result } from '@holdpoint/client'
import { approveShown, handlesOf, type InterruptHandle, shownArguments } from '@holdpoint/client/internal'
import { device } from './device.ts'
import { settle } from './fake-time.ts'
import { type Habits, modelAgent } from './model-agent.ts'
import { type Backend, backend, type BackendKind } from './backends.ts'
import { network, sleep, type Weather } from './network.ts'
import { type Random } from './random.ts'

export interface Tab {
  name: string
  /** Tabs of one device share its storage. */
  deviceIndex: number
  chat: ChatClient
  /** Every client of the page, which all end with it. Empty once it is closed. */
  clients: ChatClient[]
  killed: AbortController
  /** Until then it has nothing on screen to retry. */
  loaded: boolean
}

export type Verdict = 'approve' | 'edit' | 'reject' | 'cancel'

const bump = (counts: Map<string, number>, key: string) => counts.set(key, (counts.get(key) ?? 0) + 1)

export class World {
  readonly story: string[] = []
  readonly weather: Weather = {
    trouble: 0,
    lastActive: 0,
    departures: [],
    note: (line) => void this.story.push(`${(this.weather.lastActive = Date.now())} ${line}`),
  }
  readonly storeFails: boolean
  readonly backend: Backend
  readonly agent
  readonly tabs: Tab[] = []
  readonly exports: AgUiEvent[][] = []
  /** How often each browser tool call ran. */
  readonly executions = new Map<string, number>()
  /** For each call, what the person was told had been taken as an answer. */
  readonly accepted = new Set<string>()
  /** For each call, the verdicts that the person gave. */
  readonly given = new Map<string, Set<string>>()
  /** For each call, the arguments that were on screen at each click on Approve, as JSON. */
  readonly shown = new Map<string, string[]>()
  /** For each call, its last press. If it `raced` an earlier one, either may have the last word. */
  readonly lastPress = new Map<string, { verdict: string; raced: boolean; result?: Result }>()
  /** For each call, how often the person knowingly tried again after being shown a failure. */
  readonly repeats = new Map<string, number>()
  /** The calls whose card the person dismissed, or whose answer they undid. */
  readonly takenBack = new Set<string>()
  readonly sent = new Set<string>()
  /** The messages whose tab was killed before it could say what became of them. */
  readonly diedSending = new Set<string>()
  /** Messages that were sent with leave to cancel whatever is open when their turn comes. */
  blanketCancels = 0
  retries = 0
  /** Commands of living tabs that have not resolved. */
  readonly running = new Set<{ tab: Tab; what: string }>()
  readonly #autoSubmit: boolean
  readonly #devices
  readonly #fetch
  readonly #random: Random
  #opened = 0

  /** With two `devices`, the tabs share nothing but the server. */
  constructor(random: Random, kind: BackendKind, devices = 1) {
    const habits: Habits = {
      echo: random.pick(['nothing', 'parent', 'input']),
      reusesIds: random.chance(0.3),
      // The thread server runs in this process, and so on the same clock.
      clockSkewMs: kind === 'server' ? 0 : random.pick([0, 0, -1, 1]) * 20 * 60_000,
    }
    this.#random = random
    this.agent = modelAgent(random, habits, this.weather.note)
    this.backend = backend(kind, this.agent, random, this.weather)
    this.weather.trouble = random.pick([0, 0.1, 0.25])
    this.#autoSubmit = random.chance(0.8)
    this.storeFails = devices === 1 && random.chance(0.15)
    this.#devices = Array.from({ length: devices }, () =>
      device(random, () => this.storeFails && random.chance(0.6)),
    )
    this.#fetch = network(this.backend.handle, random, this.weather)
    this.story.push(
      JSON.stringify({ kind, ...habits, autoSubmit: this.#autoSubmit, storeFails: this.storeFails }),
    )
  }

  open(place = 0): Tab {
    const killed = new AbortController()
    const name = `tab ${'AB'[place]}${++this.#opened}`
    const execute =
      (needsApproval: boolean) =>
      async (input: unknown, { toolCallId }: { toolCallId: string }) => {
        // The first run of a tool that needs no approval has no card.
        if (needsApproval || this.executions.has(toolCallId))
          this.agent.ran.set(toolCallId, [...(this.agent.ran.get(toolCallId) ?? []), JSON.stringify(input)])
        this.weather.note(`  ${name} runs ${toolCallId}`)
        bump(this.executions, toolCallId)
        await sleep(this.#random.pick([0, 30, 200]))
        return 'done'
      }
    const deviceIndex = place % this.#devices.length
    const chat = new ChatClient({
      threadId: 'thread',
      storage: this.#devices[deviceIndex]!(killed.signal),
      transport: this.backend.transport(this.#fetch),
      tools: {
        print: { description: 'Prints.', execute: execute(false) },
        erase: { description: 'Erases.', needsApproval: true, execute: execute(true) },
      },
      autoSubmit: this.#autoSubmit,
      reconnect: { attempts: 2, minDelayMs: 20, maxDelayMs: 100 },
    })
    const tab = { name, deviceIndex, chat, killed, loaded: false, clients: [chat] }
    this.command(
      tab,
      'connects',
      chat.connect().finally(() => (tab.loaded = true)),
    )
    return tab
  }

  /** A kill loses what the tab had not stored. A reload that is less abrupt gets to close first. */
  close(tab: Tab, abruptly: boolean): void {
    this.weather.note(`${tab.name} ${abruptly ? 'is killed' : 'closes'}`)
    if (abruptly) tab.killed.abort()
    for (const client of tab.clients.splice(0)) client.dispose()
  }

  command(tab: Tab, what: string, result: Promise<Result>, onOk?: () => void): void {
    const command = { tab, what }
    this.weather.note(`${tab.name} ${what}`)
    this.running.add(command)
    void result.then((outcome) => {
      this.running.delete(command)
      if (tab.killed.signal.aborted) return
      this.weather.note(`  ${tab.name} ${what}: ${outcome.ok ? 'ok' : outcome.error.code}`)
      if (outcome.ok) onOk?.()
    })
  }

  send(tab: Tab, cancelling = false): void {
    const override = this.#random.pick(['', '', ' with a value', ' with a function'])
    const text = `message ${this.story.length}${override}`
    const props = { turn: text }
    const forwardedProps = override ? (override.endsWith('value') ? props : () => props) : undefined
    if (cancelling) this.blanketCancels++
    const result = tab.chat.sendMessage(text, {
      forwardedProps,
      interrupts: cancelling ? 'cancel' : undefined,
    })
    void result.then(() => tab.killed.signal.aborted && this.diedSending.add(text))
    this.command(tab, `sends ${text}${cancelling ? ', cancelling' : ''}`, result, () => this.sent.add(text))
  }

  /** Presses a button of a card in the thread, through the handles that any UI uses. */
  answer(tab: Tab, card: Interrupt, verdict: Verdict): void {
    const handle = handlesOf(tab.chat, tab.chat.getSnapshot().interrupts).find(({ key }) => key === card.key)!
    void this.press(tab, handle, verdict)
  }

  press(tab: Tab, card: InterruptHandle, verdict: Verdict, where = ''): Promise<Result> {
    const call = card.toolCallId!
    const said = verdict === 'edit' ? 'approve' : verdict
    const editedArgs = verdict === 'edit' ? { ...Object(card.input), amount: this.story.length } : undefined
    this.#noteAnswer(card, said)
    if (said === 'approve')
      this.shown.set(call, [
        ...(this.shown.get(call) ?? []),
        JSON.stringify(editedArgs ?? shownArguments(card)),
      ])
    // A batch goes out whole, so a new answer to one failed card repeats the others.
    this.#allowRepeats(card.batch, tab)
    const result =
      said !== 'approve' ? card[said]() : editedArgs ? card.approve({ editedArgs }) : approveShown(card)
    const earlier = this.lastPress.get(call)
    const press = { verdict: said, raced: Boolean(earlier && (earlier.raced || !earlier.result)) }
    this.lastPress.set(call, press)
    void result.then((outcome) => tab.killed.signal.aborted || Object.assign(press, { result: outcome }))
    const onOk = () => card.source === 'agent' && this.accepted.add(call)
    this.command(tab, `${verdict}s ${call}${where} (${card.source}, ${card.status})`, result, onOk)
    return result
  }

  takeBack(tab: Tab, card: Interrupt, how: 'undo' | 'dismiss'): void {
    this.takenBack.add(card.toolCallId!)
    // A resume must cover its whole pause, so a dismissed card goes out with the others, as cancelled.
    if (how === 'dismiss') this.#noteAnswer(card, 'cancel')
    this.#allowRepeats([], tab)
    this.command(tab, `${how}: ${card.toolCallId} (${card.status})`, tab.chat.interrupts[how](card.key))
  }

  settle(): Promise<void> {
    // The inbox waits longer between its tries than anything else does.
    const isInboxTrying = () =>
      [...this.running].some(({ tab, what }) => what.includes('in the inbox') && !tab.killed.signal.aborted)
    return settle(this.weather, undefined, isInboxTrying)
  }

  submit(tab: Tab): void {
    this.#allowRepeats([], tab)
    this.command(tab, 'submits', tab.chat.interrupts.submit())
  }

  retry(tab: Tab): void {
    this.#allowRepeats([], tab)
    this.retries++
    this.command(tab, 'retries', tab.chat.retry())
  }

  #noteAnswer({ toolCallId, source, reason }: Interrupt, verdict: string): void {
    this.given.set(toolCallId!, (this.given.get(toolCallId!) ?? new Set()).add(verdict))
    if (source === 'local' && reason !== 'tool_call' && verdict === 'approve') bump(this.repeats, toolCallId!)
  }

  #allowRepeats(batch: Interrupt[], tab: Tab): void {
    const { interrupts, decisions } = tab.chat.getSnapshot()
    const cards = [
      ...new Map([...interrupts, ...decisions, ...batch].map((card) => [card.key, card])).values(),
    ]
    const failedRuns = new Set(cards.filter((card) => card.status === 'failed').map((card) => card.runId))
    for (const card of cards) if (failedRuns.has(card.runId)) bump(this.repeats, card.toolCallId!)
  }
}
