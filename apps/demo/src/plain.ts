import { ChatClient, serverTransport, type Interrupt, type Message, type Result } from '@holdpoint/client'

if (!location.hash) history.replaceState(null, '', `#support-${crypto.randomUUID()}`)
const chat = new ChatClient({
  threadId: location.hash.slice(1),
  transport: serverTransport({ baseUrl: '/api' }),
})
const find = (selector: string): HTMLElement => document.querySelector(selector)!
const box = document.querySelector('input')!

function element(tag: string, textContent: string, fields: Partial<HTMLButtonElement> = {}): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent }, fields)
}

/** A command never rejects. It says in its result if it was refused. */
function report(result: Result): void {
  find('#refusal').textContent = result.ok ? '' : result.error.message
}

function messageView({ role, parts }: Message): HTMLElement {
  const lines = parts.map((part) =>
    part.type === 'text' ? part.text : part.type === 'tool-call' ? `[${part.toolName}: ${part.state}]` : '',
  )
  return element('li', lines.filter(Boolean).join('\n'), { className: role })
}

type Command = 'approve' | 'reject' | 'cancel' | 'undo'

/** What the person chose. A pause with several cards is sent once each has an answer. */
const chosen = new Map<string, Command>()

function commandsOf({ kind, status }: Interrupt): Command[] {
  if (status === 'submitting') return []
  if (status === 'staged') return ['undo']
  return kind === 'input' || status === 'expired' ? ['cancel'] : ['approve', 'reject']
}

function cardView(interrupt: Interrupt): HTMLElement {
  const { key, status, message, toolName, input, error } = interrupt
  const state = status === 'staged' ? `${chosen.get(key) ?? 'answered'}, not sent yet` : status
  const card = element('section', `${message ?? toolName} (${state})`)
  card.append(element('pre', JSON.stringify(input, null, 2) ?? ''))
  if (error) card.append(element('p', error.message))
  for (const command of commandsOf(interrupt)) {
    const onclick = () => {
      chosen.set(key, command)
      find('#cards').focus()
      void chat.interrupts[command](key).then(report)
    }
    card.append(element('button', command, { onclick }))
  }
  return card
}

let shown: Interrupt[] = []
chat.subscribe(({ messages, interrupts, status, error }) => {
  find('#messages').replaceChildren(...messages.map(messageView))
  // Drawn only when they change, or each token of a reply would take a button from under the pointer.
  if (interrupts !== shown) find('#cards').replaceChildren(...(shown = interrupts).map(cardView))
  find('#status').textContent = error?.message ?? status
})

find('form').addEventListener('submit', async (event) => {
  event.preventDefault()
  const text = box.value
  box.value = ''
  const result = await chat.sendMessage(text)
  report(result)
  // An open card holds a message back, and what was typed must not be lost.
  if (!result.ok && result.error.code === 'interrupts-open') box.value ||= text
})
void chat.connect()
