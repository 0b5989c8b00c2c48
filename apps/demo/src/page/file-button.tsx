import { useRef, type ReactElement, type ReactNode } from 'react'

interface Props {
  className: string
  onFile: (file: File) => void
  children: ReactNode
}

export function FileButton({ className, onFile, children }: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null)
  return (
    <>
      <button type="button" className={className} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) onFile(target.files[0])
          target.value = ''
        }}
      />
    </>
  )
}
