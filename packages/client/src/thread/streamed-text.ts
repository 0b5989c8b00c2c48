/**
 * `text + piece`, for text that grows a token at a time. A sum only links its two halves, so a long reply
 * would be thousands of objects for the collector to walk and keep. `join` makes one of them, and doing so
 * only when the text has grown by a share of its length keeps the copying linear.
 */
export function extended(text: string, piece: string): string {
  const step = Math.max(8, 28 - Math.clz32(text.length))
  return (text.length + piece.length) >> step === text.length >> step ? text + piece : [text, piece].join('')
}
