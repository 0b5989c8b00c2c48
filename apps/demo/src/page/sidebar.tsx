import { useInbox } from '@holdpoint/react'
import { ThreadList } from '@holdpoint/react/ui'
import type { ReactElement, ReactNode } from 'react'
import { useDemoInfo } from './api.ts'
import { FileButton } from './file-button.tsx'
import { closeDrawer, Drawer } from './layout.tsx'
import mark from './mark.svg'
import { recordings } from './recordings.ts'
import { go, hrefOf, newThreadId, type Route } from './route.ts'

function NavLink({ to, route, children }: { to: Route; route: Route; children: ReactNode }): ReactElement {
  const isCurrent = to.view === route.view && to.id === route.id
  return (
    <a
      className="nav-item"
      href={hrefOf(to)}
      aria-current={isCurrent ? 'page' : undefined}
      onClick={closeDrawer}
    >
      {children}
    </a>
  )
}

function InboxCount(): ReactNode {
  const { items, outcomes, hasMore } = useInbox()
  const count = items.length + outcomes.filter(({ fate }) => fate !== 'accepted').length
  if (count === 0) return null
  return <span className="hp-count">{hasMore ? `${count}+` : count}</span>
}

function ModelNote(): ReactNode {
  const model = useDemoInfo()?.model
  if (!model) return null
  return (
    <p className="model-note">
      {model.scripted
        ? 'The model is scripted. The agents, the server and the ledger are real.'
        : `The model is ${model.name}.`}
    </p>
  )
}

export function Sidebar({
  route,
  onOpenFile,
  children,
}: {
  route: Route
  onOpenFile: (file: File) => void
  /** Goes above the recordings. */
  children: ReactNode
}): ReactElement {
  const startThread = () => go({ view: 'thread', id: newThreadId('support') })
  return (
    <Drawer id="sidebar" label="Navigation">
      <p className="brand">
        <img src={mark} alt="" width="22" height="22" /> Holdpoint
      </p>
      <div>
        <button type="button" className="hp-button new-chat" onClick={startThread}>
          New chat
        </button>
        <NavLink to={{ view: 'inbox' }} route={route}>
          Inbox <InboxCount />
        </NavLink>
      </div>
      <div className="threads">
        <h2>Threads</h2>
        <ThreadList
          selected={route.view === 'thread' ? route.id : undefined}
          onSelect={(id) => {
            closeDrawer()
            go({ view: 'thread', id })
          }}
          onDelete={(id) => id === route.id && startThread()}
        />
      </div>
      {children}
      <div>
        <h2>Recorded histories</h2>
        {recordings.map(({ id, title }) => (
          <NavLink key={id} to={{ view: 'recording', id }} route={route}>
            {title}
          </NavLink>
        ))}
        <FileButton className="nav-item" onFile={onOpenFile}>
          Open or drop a file…
        </FileButton>
      </div>
      <div className="colophon">
        <a className="nav-item" href="/plain.html">
          The client without React
        </a>
        <ModelNote />
      </div>
    </Drawer>
  )
}
