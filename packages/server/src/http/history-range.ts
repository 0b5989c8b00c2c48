import { badRequest } from '../errors.ts'
import type { Services } from '../services.ts'
import { cancelledEarly, type ThreadRow } from '../store/tables.ts'
import { checkId, readLastEventId } from './requests.ts'
import type { StreamRequest } from './stream.ts'

type HistoryRange = Pick<StreamRequest, 'cursor' | 'until' | 'checkpoint' | 'endSeq'>

/** Which part of the log `GET /threads/:id/events` asks for. */
export async function historyRangeOf(
  services: Services,
  thread: ThreadRow | undefined,
  request: Request,
): Promise<HistoryRange> {
  const query = new URL(request.url).searchParams
  const [messages, before] = [query.get('messages'), query.get('before')]
  if (messages !== null && !/^[1-9]\d{0,8}$/.test(messages))
    throw badRequest('messages must be a whole number from 1 to 999999999.')
  const endSeq = before === null ? undefined : await startOf(services, thread, before)
  const cursor = readLastEventId(request)
  const until = endSeq !== undefined || query.get('follow') === 'false' ? 'caught-up' : 'closed'
  if (!thread || messages === null || cursor > 0) return { cursor, until, endSeq }
  const window = await services.windows.find(
    thread,
    endSeq === undefined ? thread.lastSeq : endSeq - 1,
    Number(messages),
  )
  return { cursor: window?.afterSeq ?? 0, checkpoint: window?.checkpoint, until, endSeq }
}

/** The id of a run's `RUN_STARTED`. */
async function startOf({ tables }: Services, thread: ThreadRow | undefined, runId: string): Promise<number> {
  const run = thread && (await tables.run(thread.id, checkId('before', runId)))
  if (run && run.fingerprint !== cancelledEarly && run.afterSeq < thread.lastSeq) return run.afterSeq + 1
  throw badRequest('before must be the id of a run in this thread. The thread may have been deleted.')
}
