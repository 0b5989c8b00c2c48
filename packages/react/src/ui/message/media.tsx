import type { FilePart } from '@holdpoint/client'
import type { ReactElement, ReactNode } from 'react'
import { useConfig } from '../config.tsx'
import { Icon } from '../icon.tsx'
import { Visible } from '../visible.tsx'

const FOLLOWABLE = /^(https?:\/\/|mailto:|tel:|\/)/i
const INLINE_IMAGE = /^data:image\/(png|jpeg|gif|webp|avif)[;,]/i

/** A link, if it leads to a page or a person. Anything else, such as a script, stays text. */
export function Link({ href = '', children }: { href?: string; children?: ReactNode }): ReactElement {
  if (!FOLLOWABLE.test(href ?? '')) return <span>{children}</span>
  return (
    <a href={href} title={href} target="_blank" rel="noopener noreferrer">
      {children}
    </a>
  )
}

export function Image({ src = '', alt = '' }: { src?: string; alt?: string }): ReactElement {
  const { allowImage, labels } = useConfig()
  if (src && (INLINE_IMAGE.test(src) || allowImage(src))) {
    return <img className="hp-image" src={src} alt={alt} referrerPolicy="no-referrer" />
  }
  return (
    <span className="hp-chip" title={src}>
      <Icon name="file" />
      {labels.blockedImage(alt)}
    </span>
  )
}

export function Attachment({ file: { kind, url, filename } }: { file: FilePart }): ReactElement {
  const { allowImage, labels } = useConfig()
  const name = filename ?? labels.attachment
  if (kind === 'image' && url && (INLINE_IMAGE.test(url) || allowImage(url)))
    return <Image src={url} alt={name} />
  const label = <Visible text={name} />
  return (
    <span className="hp-chip">
      <Icon name="file" />
      {url?.startsWith('data:') ? (
        <a href={url} download={name}>
          {label}
        </a>
      ) : (
        <Link href={url}>{label}</Link>
      )}
    </span>
  )
}
