import { mkdirSync, writeFileSync } from 'node:fs'

const folder = new URL('../../../recordings/polyglot/fixtures/', import.meta.url)

/** `RAW` events are most of LangGraph's bytes, and the client reads nothing in them. */
const withoutRawEvents = (body: string) => body.replace(/^data: \{"type":"RAW".*\n\n/gm, '')

/** Keeps each flow's requests and responses, for `npm test` to replay. */
export function recorder(name: string) {
  const flows = {}
  return {
    fetchFor: (flow: string) => async (url, init) => {
      const response = await fetch(url, init)
      const body = await response.text()
      ;(flows[flow] ??= []).push({ request: JSON.parse(init.body), body: withoutRawEvents(body) })
      return new Response(body, response)
    },
    save() {
      mkdirSync(folder, { recursive: true })
      writeFileSync(new URL(`${name}.json`, folder), `${JSON.stringify(flows, null, 1)}\n`)
    },
  }
}
