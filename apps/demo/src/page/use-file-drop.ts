import { useEffect, useEffectEvent, useState } from 'react'

/** Opens a file that is dropped anywhere but on the composer. Returns whether one is over the page. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  const [dragging, setDragging] = useState(false)
  const open = useEffectEvent(onFile)
  useEffect(() => {
    const listening = new AbortController()
    const on = (type: 'dragover' | 'dragleave' | 'drop', listener: (event: DragEvent) => void) =>
      addEventListener(type, listener, { signal: listening.signal })
    on('dragover', (event) => {
      const isOurs = !event.defaultPrevented && event.dataTransfer?.types.includes('Files') === true
      setDragging(isOurs)
      if (isOurs) event.preventDefault()
    })
    on('dragleave', (event) => event.relatedTarget ?? setDragging(false))
    on('drop', (event) => {
      const file = event.dataTransfer?.files[0]
      setDragging(false)
      if (!file || event.defaultPrevented) return
      event.preventDefault()
      open(file)
    })
    return () => listening.abort()
  }, [])
  return dragging
}
