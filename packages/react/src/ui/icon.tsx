import type { ReactElement } from 'react'

const PATHS = {
  alert: 'M8 2.2 14.2 13H1.8ZM8 6.5v3M8 11.2v.1',
  attach: 'M8 3v10M3 8h10',
  chat: 'M4 2.5h8a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2H7.5L4.5 14v-2.5H4a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2Z',
  check: 'm3.5 8.5 3 3 6-7',
  clock: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2ZM8 5v3l2 1.5',
  close: 'm4 4 8 8M12 4l-8 8',
  copy: 'M5.5 5.5h8v8h-8ZM10.5 3.5v-1h-8v8h1',
  dash: 'M4 8h8',
  down: 'M8 3v10M4 9l4 4 4-4',
  download: 'M8 2.5v8M4.5 7 8 10.5 11.5 7M3 13.5h10',
  edit: 'm3 13 .6-3L11 2.6 13.4 5 6 12.4Z',
  file: 'M4 2h5l3 3v9H4ZM9 2v3h3',
  hold: 'M6 4v8M10 4v8',
  left: 'M10 4 6 8l4 4',
  redo: 'M13 8a5 5 0 1 1-1.5-3.6M12 2v3H9',
  right: 'm6 4 4 4-4 4',
  stop: 'M4.5 4.5h7v7h-7Z',
  thumb: 'M5 7v6.5H2.5V7ZM5 7l2.5-4.5c1.5 0 2 1 1.5 4h4.5l-1.3 7H5',
  trash: 'M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9',
  up: 'M8 13V3M4 7l4-4 4 4',
}

export type IconName = keyof typeof PATHS

export function Icon({ name }: { name: IconName }): ReactElement {
  return (
    <svg
      className="hp-icon"
      data-icon={name}
      aria-hidden="true"
      width="16"
      height="16"
      viewBox="0 0 16 16"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.5"
      strokeLinecap="round"
      strokeLinejoin="round"
    >
      <path d={PATHS[name]} />
    </svg>
  )
}
