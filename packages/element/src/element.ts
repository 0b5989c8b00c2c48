import { ChatError, type ChatClient, type ClientOptions, type Transport } from '@holdpoint/client'
import { createOwnClient, type OwnClient } from '@holdpoint/client/internal'
import { emit, forwardChanges } from './events.ts'
import { transportOf, type Address, type ElementOptions } from './options.ts'
import { createView, type View } from './view.tsx'

// A server has no HTMLElement, and must still be able to import this module.
const Base: typeof HTMLElement = globalThis.HTMLElement ?? Object

/** A client and what it was made from, or the reason that none could be made. */
type Setup = { key: string } & (
  | { own: OwnClient; transport: Transport; stop: () => void }
  | { problem: string }
)

/** `<holdpoint-chat>`: the React package's `<Chat />` in a shadow root. */
export class HoldpointChat extends Base {
  static readonly observedAttributes: string[] = ['url', 'server', 'thread-id', 'launcher', 'open', 'heading']

  readonly #view: View = createView(this.attachShadow({ mode: 'open' }))
  #options: ElementOptions = {}
  #setup: Setup | undefined
  #made: { from: unknown[]; transport: Transport | string } | undefined

  constructor() {
    super()
    // Options that a page set before this file had loaded are an own property, which hides the accessor.
    if (!Object.hasOwn(this, 'options')) return
    this.#options = this.options ?? {}
    Reflect.deleteProperty(this, 'options')
  }

  /** Everything that the attributes do not say. Set a new object to change it. */
  get options(): ElementOptions {
    return this.#options
  }

  set options(options: ElementOptions | undefined) {
    this.#options = options ?? {}
    this.#renderSoon()
  }

  /** The client of the present thread. There is none until the element is told where the agent is. */
  get client(): ChatClient | undefined {
    const setup = this.#currentSetup()
    return 'own' in setup ? setup.own.client : undefined
  }

  /** Shows a button that opens the chat in a panel. */
  get launcher(): boolean {
    return this.hasAttribute('launcher')
  }

  set launcher(value: boolean) {
    this.toggleAttribute('launcher', Boolean(value))
  }

  /** Whether the launcher's panel is open. */
  get open(): boolean {
    return this.hasAttribute('open')
  }

  set open(value: boolean) {
    this.toggleAttribute('open', Boolean(value))
  }

  connectedCallback(): void {
    // A framework may have set these as properties before this file had loaded.
    for (const name of ['launcher', 'open'] as const) {
      if (!Object.hasOwn(this, name)) continue
      const value = this[name]
      Reflect.deleteProperty(this, name)
      this[name] = value
    }
    this.#renderSoon()
  }

  disconnectedCallback(): void {
    this.#renderSoon()
  }

  attributeChangedCallback(): void {
    this.#renderSoon()
  }

  /** After the script that is running, so that attributes and options set together make one client. */
  #renderSoon(): void {
    queueMicrotask(() => this.#render())
  }

  #render(): void {
    if (!this.isConnected) return this.#view.clear()
    const setup = this.#currentSetup()
    if ('problem' in setup) return this.#view.showProblem(setup.problem)
    this.#view.showChat({
      client: setup.own.client,
      ui: this.#options.ui,
      launcher: this.launcher,
      open: this.open,
      heading: this.getAttribute('heading') ?? undefined,
      onOpenChange: (open) => {
        this.open = open
        emit(this, 'holdpoint-toggle', { open })
      },
    })
  }

  /**
   * A template makes a new options object each time that it renders, and that must not end the conversation.
   * So only another address, another thread or another set of option names makes a new client.
   */
  #currentSetup(): Setup {
    const address = {
      url: this.getAttribute('url') || undefined,
      server: this.getAttribute('server') || undefined,
    }
    const names = Object.entries(this.#options).flatMap(([name, value]) =>
      name === 'ui' || value === undefined ? [] : [name],
    )
    const key = JSON.stringify([address, this.#threadId(), names.toSorted()])
    if (this.#setup?.key !== key) {
      if (this.#setup && 'stop' in this.#setup) this.#setup.stop()
      this.#setup = this.#createSetup(key, this.#transport(address))
    } else if ('own' in this.#setup) this.#setup.own.update(this.#clientOptions(this.#setup.transport))
    return this.#setup
  }

  /** With no storage the drafts belong to the transport, so it is kept while it would be made the same. */
  #transport(address: Address): Transport | string {
    const { headers: _headers, ...http } = this.#options.http ?? {}
    const from = [address.url, address.server, this.#options.transport, ...Object.entries(http).flat()]
    if (this.#made?.from.length !== from.length || this.#made.from.some((one, index) => one !== from[index]))
      this.#made = { from, transport: transportOf(address, () => this.#options) }
    return this.#made.transport
  }

  #createSetup(key: string, transport: Transport | string): Setup {
    if (typeof transport === 'string') {
      // Later, because a listener may read `client`, which needs this setup to be in place.
      queueMicrotask(() => {
        if (this.#setup?.key === key)
          emit(this, 'holdpoint-error', new ChatError('invalid-command', transport))
      })
      return { key, problem: transport }
    }
    const own = createOwnClient(this.#clientOptions(transport))
    return { key, own, transport, stop: forwardChanges(own.client, this) }
  }

  #threadId(): string | undefined {
    return this.getAttribute('thread-id') || this.#options.threadId
  }

  #clientOptions(transport: Transport): ClientOptions {
    const { http: _http, ui: _ui, ...options } = this.#options
    return {
      ...options,
      transport,
      threadId: this.#threadId(),
      onInterrupt: (interrupt) => {
        emit(this, 'holdpoint-interrupt', interrupt)
        options.onInterrupt?.(interrupt)
      },
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'holdpoint-chat': HoldpointChat
  }
}
