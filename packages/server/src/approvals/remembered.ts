// "Always allow". The table is what counts, since it can change while a run holds the log. The log only shows it.
import type { Interrupt } from '@holdpoint/client'
import type { User } from '../agent.ts'
import { digest } from '../canonical-json.ts'
import type { OwnedThread } from '../options.ts'
import type { Services } from '../services.ts'
import type { Tables } from '../store/tables.ts'

export interface Grant {
  toolName: string
  by: string
  /** The request that the person approved when they gave it. */
  interrupt: Interrupt
}

/** Oldest first. */
export async function grantsOf({ query }: Tables, threadId: string): Promise<Grant[]> {
  const rows = await query<{ record: string }>(
    'SELECT record FROM holdpoint_remembered WHERE thread_id = ? ORDER BY given_at, tool_digest',
    [threadId],
  )
  return rows.map(({ record }) => JSON.parse(record) as Grant)
}

export async function storeGrant(tables: Tables, threadId: string, grant: Grant): Promise<void> {
  await deleteGrant(tables, threadId, grant.toolName)
  await tables.query(
    'INSERT INTO holdpoint_remembered (thread_id, tool_digest, given_at, record) VALUES (?, ?, ?, ?)',
    [threadId, digest(grant.toolName), Date.now(), JSON.stringify(grant)],
  )
}

export async function deleteGrant({ query }: Tables, threadId: string, toolName: string): Promise<void> {
  await query('DELETE FROM holdpoint_remembered WHERE thread_id = ? AND tool_digest = ?', [
    threadId,
    digest(toolName),
  ])
}

/**
 * Who has allowed this card's tool for good, if they may answer this card. Their session is at hand only if they
 * are `user`, who started the run. Otherwise `authorize` gets their id alone.
 */
export async function giverFor(
  { tables, authorize, onError }: Services,
  { id, ownerId }: OwnedThread,
  card: Interrupt,
  user?: User,
): Promise<string | undefined> {
  const grant = (await grantsOf(tables, id)).find(({ toolName }) => toolName === card.toolName)
  if (!grant || card.status === 'expired') return undefined
  const giver = user?.userId === grant.by ? user : { userId: grant.by }
  const may = async (interrupt: Interrupt) =>
    (await authorize({
      user: giver,
      thread: { id, ownerId },
      action: 'answer',
      interrupt: structuredClone(interrupt),
    })) === true
  try {
    if (await may(card)) return grant.by
    // A refusal may concern only this call, such as a larger amount. The grant ends if they may no longer approve the original call.
    if (!(await may(grant.interrupt)))
      await tables.transaction((locked) => deleteGrant(locked, id, grant.toolName))
  } catch (error) {
    onError(error)
  }
  return undefined
}
