import { multiple, number } from './markdown.ts'

export interface BarGroup {
  title: string
  /** The first bar is ours. */
  bars: { label: string; value: number }[]
}

const WIDTH = 760
const BAR_START = 170
const BAR_SPAN = 510
const ROW = 17
const TOP = 62

const STYLE = `
  text { font: 12px system-ui, sans-serif; fill: #1f2328 }
  .title { font-weight: 600; font-size: 13px }
  .page { fill: #fff } .ours { fill: #0b6e4f } .peer { fill: #afb8c1 } line { stroke: #e4e8ec }
  @media (prefers-color-scheme: dark) {
    text { fill: #e6edf3 }
    .page { fill: #0d1117 } .ours { fill: #3fb984 } .peer { fill: #59636e } line { stroke: #262c36 }
  }`

/** Multiples of the floor as horizontal bars on a logarithmic scale. */
export function chart(groups: BarGroup[]): string {
  const decades = Math.ceil(
    Math.log10(Math.max(10, ...groups.flatMap(({ bars }) => bars.map((bar) => bar.value)))),
  )
  const lengthOf = (value: number) => Math.max(2, Math.round((Math.log10(value) / decades) * BAR_SPAN))
  const marks: string[] = []
  let y = TOP
  for (const { title, bars } of groups) {
    marks.push(`<text class="title" x="16" y="${(y += ROW)}">${title}</text>`)
    for (const [index, { label, value }] of bars.entries()) {
      y += ROW
      marks.push(
        `<text x="${BAR_START - 8}" y="${y}" text-anchor="end">${label}</text>`,
        `<rect class="${index === 0 ? 'ours' : 'peer'}" x="${BAR_START}" y="${y - 11}" width="${lengthOf(value)}" height="13"/>`,
        `<text x="${BAR_START + lengthOf(value) + 6}" y="${y}">${multiple(value)}</text>`,
      )
    }
    y += 10
  }
  const axis = Array.from({ length: decades + 1 }, (_, power) => {
    const x = BAR_START + Math.round((power / decades) * BAR_SPAN)
    const label = `<text x="${x}" y="${TOP - 10}" text-anchor="middle">${number(10 ** power)}×</text>`
    return `<line x1="${x}" x2="${x}" y1="${TOP - 4}" y2="${y}"/>${label}`
  })
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y + 8}" viewBox="0 0 ${WIDTH} ${y + 8}" role="img">`,
    '<title>CPU time of each client, as a multiple of parsing the same bytes</title>',
    `<style>${STYLE}\n</style>`,
    '<rect class="page" width="100%" height="100%"/>',
    '<text class="title" x="16" y="24">CPU time as a multiple of parsing the bytes (logarithmic; shorter is better)</text>',
    ...axis,
    ...marks,
    '</svg>\n',
  ].join('\n')
}
