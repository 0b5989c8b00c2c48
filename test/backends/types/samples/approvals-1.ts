import type { ChatClient } from '@holdpoint/client'
declare const chat: ChatClient

const [refund, email, form] = chat.getSnapshot().interrupts
await chat.interrupts.approve(refund!.key, { editedArgs: { order: 1042, amount: 25 } })
await chat.interrupts.reject(email!.key, { reason: 'Wrong address' })
await chat.interrupts.respond(form!.key, { seats: 2 }) // the last answer sends all three
