import { ChatProvider } from '@holdpoint/react'
import { Chat } from '@holdpoint/react/ui'
import { cleanup, configure, fireEvent, render, screen, within } from '@testing-library/react'
import { StrictMode } from 'react'
import { afterEach } from 'vitest'

configure({ asyncUtilTimeout: 10_000 })
afterEach(cleanup)

export const show = (client, children = <Chat />) =>
  render(
    <StrictMode>
      <ChatProvider client={client}>{children}</ChatProvider>
    </StrictMode>,
  )

export async function press(name, scope = document.body) {
  const button = await within(scope).findByRole('button', { name })
  button.focus()
  fireEvent.click(button)
}

export const type = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } })
export const cards = () => [...document.querySelectorAll('.hp-card')]
export const records = () => [...document.querySelectorAll('.hp-record')]
export const said = (text) => screen.findByText(text, { selector: 'article *' })
