import { createParser } from 'eventsource-parser'
import type { Driver } from './driver.ts'

/** The least that any client must do: decode, split and parse the bytes. */
export const open: Driver = ({ action }, { fetch }) => {
  async function read() {
    const parser = createParser({ onEvent: ({ data }) => void JSON.parse(data) })
    const decoder = new TextDecoder()
    const reader = (await fetch()).body!.getReader()
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      parser.feed(decoder.decode(chunk.value, { stream: true }))
    }
  }
  return { run: action === 'reconnect' ? () => read().then(read) : read }
}
