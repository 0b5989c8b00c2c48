export const number = (value: number, decimals = 0): string =>
  value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals })

/** With a decimal only where it still tells something. */
const rounded = (value: number): string => number(value, value < 100 ? 1 : 0)

export const ms = (value: number): string => `${rounded(value)} ms`
export const multiple = (value: number): string => `${rounded(value)}×`
export const kilobytes = (bytes: number): string => `${number(bytes / 1e3, 1)} kB`
export const megabytes = (bytes: number): string => `${number(bytes / 1e6, 1)} MB`

/** The first row is the header. Every column but the first is aligned to the right. */
export function table(rows: string[][]): string {
  const widths = rows[0]!.map((_, column) => Math.max(3, ...rows.map((row) => row[column]!.length)))
  const line = (cells: string[]) =>
    `| ${cells.map((cell, i) => (i === 0 ? cell.padEnd(widths[i]!) : cell.padStart(widths[i]!))).join(' | ')} |`
  const rule = widths.map((width, i) => '-'.repeat(width - 1) + (i === 0 ? '-' : ':'))
  return [rows[0]!, rule, ...rows.slice(1)].map(line).join('\n')
}
