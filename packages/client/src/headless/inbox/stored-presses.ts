// Presses wait through a reload among their thread's drafts, and so are deleted with it. This is a stored format.
import type { DraftStorage } from '../../draft-storage.ts'
import { inboxIdOf } from './entries.ts'
import type { Press } from './fate.ts'

/** Goes up with any change to `Press` that older code would misread. */
const VERSION = 1
/** Drafts can be read only by thread, so the rows of this one say where the presses are. They hold only ids. */
const INDEX = 'holdpoint:inbox'

type Place = [threadId: string, name: string]

const placeOf = ({ threadId, interrupt }: Press): Place => [threadId, `inbox-press:${interrupt.key}`]

/** A storage that fails costs only the reload: the page still has the press, and the client reports the storage. */
function write(storage: DraftStorage, ...row: Parameters<DraftStorage['write']>): void {
  storage.write(...row).catch(() => {})
}

export function storePress(storage: DraftStorage, press: Press): void {
  // In this order, as another tab takes an entry with no press for that of a deleted thread.
  write(storage, ...placeOf(press), { version: VERSION, press })
  write(storage, INDEX, inboxIdOf(press), placeOf(press))
}

export function deletePress(storage: DraftStorage, press: Press): void {
  write(storage, ...placeOf(press), undefined)
  write(storage, INDEX, inboxIdOf(press), undefined)
}

export async function readPresses(storage: DraftStorage): Promise<Press[]> {
  const presses: Press[] = []
  for (const [id, place] of await storage.read(INDEX)) {
    const [threadId, name] = place as Place
    const row = new Map(await storage.read(threadId)).get(name) as
      | { version: number; press: Press }
      | undefined
    if (!row) write(storage, INDEX, id, undefined)
    else if (row.version === VERSION) presses.push(row.press)
  }
  return presses
}
