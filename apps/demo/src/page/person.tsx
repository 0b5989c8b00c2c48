import { serverTransport, type ChatOptions } from '@holdpoint/client'
import { indexedDbStorage } from '@holdpoint/client/storage'
import type { UiOptions } from '@holdpoint/react/ui'
import { useState, type ReactElement } from 'react'
import { people, personHeader, requester } from '../people.ts'

type Connection = Pick<ChatOptions, 'transport' | 'storage'>

const connections = new Map<string, Connection>()

/** Each person has a storage of their own, so that none is shown what another may do, or has half answered. */
export function connectionOf(person: string): Connection {
  const connection = connections.get(person) ?? {
    transport: serverTransport({ baseUrl: '/api', headers: { [personHeader]: person } }),
    storage: indexedDbStorage({ namespace: person }),
  }
  connections.set(person, connection)
  return connection
}

/** Most requests need no manager, so their records give the plain user name and no role. */
export const labels: UiOptions['labels'] = {
  person: (userId) => (userId === requester ? userId : (people.get(userId) ?? userId)),
}

const known = (person: string | null): string => (person && people.has(person) ? person : requester)

/** The choice is in the address, so that it survives a reload and each tab can be someone else. */
export function usePerson(): [string, (person: string) => void] {
  const [person, setPerson] = useState(() => known(new URLSearchParams(location.search).get('as')))
  function change(next: string): void {
    history.replaceState(null, '', `?as=${next}${location.hash}`)
    setPerson(next)
  }
  return [person, change]
}

export function PersonSwitch({
  person,
  onChange,
}: {
  person: string
  onChange: (person: string) => void
}): ReactElement {
  return (
    <label className="person">
      You are
      <select value={person} onChange={(event) => onChange(event.target.value)}>
        {Array.from(people, ([id, name]) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  )
}
