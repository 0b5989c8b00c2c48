import type { ChatSnapshot, Message } from '@holdpoint/client'
import { useMemo, useRef, useSyncExternalStore } from 'react'
import type { Register } from './register.ts'
import { shallowEqual } from './shallow-equal.ts'
import { useSource, type Source } from './source.ts'

type Selector<Value> = (snapshot: ChatSnapshot) => Value

export function useSelection<Value>(
  source: Source,
  select: Selector<Value>,
  isEqual: (a: Value, b: Value) => boolean = shallowEqual,
): Value {
  const last = useRef<{ snapshot: ChatSnapshot; select: Selector<Value>; value: Value }>(undefined)
  function read(snapshot: ChatSnapshot): Value {
    const known = last.current
    if (known?.snapshot === snapshot && known.select === select) return known.value
    const fresh = select(snapshot)
    const value = known && isEqual(known.value, fresh) ? known.value : fresh
    last.current = { snapshot, select, value }
    return value
  }
  return useSyncExternalStore(
    source.subscribe,
    () => read(source.getSnapshot()),
    () => read(source.getServerSnapshot()),
  )
}

/** A part of the snapshot. It renders again only when that part changes, compared one level deep. */
export function useChatSelector<Value>(
  select: (snapshot: ChatSnapshot<Register>) => Value,
  isEqual?: (a: Value, b: Value) => boolean,
): Value {
  return useSelection(useSource('useChatSelector()'), select as Selector<Value>, isEqual)
}

/** Finds a message, looking first where it was last time. */
function messageSelector(id: string): Selector<Message | undefined> {
  let index = -1
  return ({ messages }) => {
    if (messages[index]?.id !== id) index = messages.findLastIndex((message) => message.id === id)
    return messages[index]
  }
}

/** One message. A change to any other does not render the caller again. */
export function useMessage(id: string): Message<Register> | undefined {
  const select = useMemo(() => messageSelector(id), [id])
  return useSelection(useSource('useMessage()'), select, Object.is) as Message<Register> | undefined
}
