/** Where a `ChatStorage` keeps what was typed and not sent. Values are whatever `structuredClone` takes. */
export interface DraftStorage {
  read(threadId: string): Promise<[name: string, value: unknown][]>
  /** `undefined` deletes the draft. Writes take effect in the order of the calls. */
  write(threadId: string, name: string, value: unknown): Promise<void>
  /** Tells of each thread that this page deletes. With no id, all were deleted. */
  onRemove(listener: (threadId?: string) => void): void
}
