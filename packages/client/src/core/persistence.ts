// The seam between a client and `/storage`, which holds all that concerns databases and tabs.
import type { ThreadDirectory } from '../directory.ts'
import type { DraftStorage } from '../draft-storage.ts'
import type { ChatError } from '../errors.ts'
import type { Ledger } from '../log/ledger.ts'
import type { Fact } from '../thread/facts.ts'
import type { Transport } from '../transport/transport.ts'
import type { Changes } from './changes.ts'
import type { Store } from './store.ts'

/** What any tab may ask for without taking the lead. `tab` names the one that a pushed event came to. */
export type LeaderAction = { fact: Fact; id: string } | { pushed: unknown; tab?: string } | { stop: true }

/** What storage needs of its client. */
export interface StorageClient extends Store, Pick<Changes, 'until'> {
  options: { transport?: Pick<Transport, 'follow'> }
  ledger: Ledger
  logChanged: () => void
  fail: (error: ChatError) => void
  /** These three are the history loader's. */
  load: <Item>(next: () => Item[], step: (item: Item) => void) => Promise<void>
  begin: () => () => void
  whileLoading: () => Promise<void> | undefined
  /** Logs that nothing more is coming for the unfinished runs that `isCut` picks. */
  giveUpOn: (isCut: (runId: string) => boolean) => void
  /** Forgets where the events of `receive()` stood in the log. */
  resetPushed: () => void
  runAsLeader: (action: LeaderAction) => void
  /** These parts are built on storage, so they exist only once `attach` has returned. */
  controls: () => ClientControls
}

/** How storage starts and stops what its client does. */
export interface ClientControls {
  /** Returns whether a history will say what became of the runs in flight. */
  onLeadGained: () => boolean
  onLeadLost: () => void
  /** Lets go of the stream and the tools. */
  release: () => void
  /** A promise for the end of what the client is sending or running, or nothing if it is idle. */
  whileWorking: () => Promise<void> | undefined
  /** Whether a command waits for its request to go out. */
  hasCommands: () => boolean
  isRunningCommand: () => boolean
}

/** Keeps threads across reloads and shares them between tabs. Make one with `@holdpoint/client/storage`. */
export interface ChatStorage {
  threads: ThreadDirectory
  /** Deletes every thread in this namespace. */
  clear(): Promise<void>
  /** For `ChatClient` alone. @internal */
  attach(client: StorageClient): Persistence
  /** What was typed and not sent. @internal */
  drafts: DraftStorage
  /** A server's directory, made to delete the stored copy too. @internal */
  alongside(server: ThreadDirectory): ThreadDirectory
}

/** What a client needs of its storage. One with no storage has only the first two. */
export interface Persistence {
  /** Only the leading tab writes, sends and runs tools. Without storage there is no other. */
  leading: boolean
  /** Does it here if this tab leads, and otherwise asks the one that does. */
  askLeader(action: LeaderAction): void
  /** Returns a promise unless the thread is loaded already. */
  open?(): Promise<void> | undefined
  /** Returns a promise unless this tab leads already. */
  acquire?(): Promise<void> | undefined
  /** Resolves once all that is in the log is stored, or has failed to be. */
  flush?(): Promise<void> | undefined
  /** Gives up on what the last leader had in flight, unless the history shows it going on. */
  recover?(isCut: (runId: string) => boolean): void
  /** Lets go of the lock and the channel, unless the app connects again first. */
  closeWhenIdle?(): void
  close?(): void
}
