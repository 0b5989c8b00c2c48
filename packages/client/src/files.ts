export interface UploadedFile {
  url: string
  mediaType: string
}

/** Puts a file where the agent can fetch it. `onProgress` takes the share that is done, from 0 to 1. */
export type Upload = (
  file: File,
  control: { signal: AbortSignal; onProgress: (done: number) => void },
) => Promise<UploadedFile>

const TEXT_EXTENSION = /\.(txt|log|csv|tsv|jsonl?|ya?ml|toml|ini|rst|sql|sh|py|rb|go|rs|java|[jt]sx?)$/i

/** A browser knows only the types that its system lists, and that often leaves out kinds of text. */
export function mediaTypeOf({ type, name = '' }: { type: string; name?: string }): string {
  if (type) return type
  if (/\.(md|markdown)$/i.test(name)) return 'text/markdown'
  return TEXT_EXTENSION.test(name) ? 'text/plain' : 'application/octet-stream'
}

/** Calls the app's `upload`, and checks what it gives. */
export async function uploadFile(
  upload: Upload,
  file: File,
  control: Parameters<Upload>[1],
): Promise<UploadedFile> {
  const { url, mediaType }: Partial<UploadedFile> = { ...(await upload(file, control)) }
  if (typeof url !== 'string') throw new TypeError('The upload option must resolve to { url, mediaType }.')
  return { url, mediaType: mediaType || mediaTypeOf(file) }
}
