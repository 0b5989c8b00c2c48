import { ChatClient, serverTransport, type Interrupt, type Message } from '@holdpoint/client'

if (!location.hash) history.replaceState(null, '', `#support-${crypto.randomUUID()}`)
const chat = new ChatClient({
  threadId: location.hash.slice(1),
  transport: serverTransport({ baseUrl: '/api' }),
})
const find = (selector: string): HTMLElement => document.querySelector(selector)!

function element(tag: string, textContent: string, fields: Partial<HTMLButtonElement> = {}): HTMLElement {
  return Object.assign(document.createElement(tag), { textContent }, fields)
}

function messageView({ role, parts }: Message): HTMLElement {
  const lines = parts.map((part) =>
    part.type === 'text' ? part.text : part.type === 'tool-call' ? `[${part.toolName}: ${part.state}]` : '',
  )
  return element('li', lines.filter(Boolean).join('\n'), { className: role })
}

function cardView({ key, kind, status, message, toolName, input }: Interrupt): HTMLElement {
  const card = element('section', `${message ?? toolName} (${status})`)
  card.append(element('pre', JSON.stringify(input, null, 2) ?? ''))
  const commands =
    kind === 'input' || status === 'expired' ? (['cancel'] as const) : (['approve', 'reject'] as const)
  for (const command of commands) {
    const onclick = () => void chat.interrupts[command](key)
    card.append(element('button', command, { onclick, disabled: status === 'submitting' }))
  }
  return card
}

chat.subscribe(() => {
  const { messages, interrupts, status, error } = chat.getSnapshot()
  find('#messages').replaceChildren(...messages.map(messageView))
  find('#cards').replaceChildren(...interrupts.map(cardView))
  find('#status').textContent = error?.message ?? status
})
find('form').addEventListener('submit', (event) => {
  event.preventDefault()
  void chat.sendMessage((find('input') as HTMLInputElement).value)
})
void chat.connect()
