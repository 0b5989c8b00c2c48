import { useMemo, useRef, type HTMLAttributes, type ReactElement, type ReactNode } from 'react'
import { SourceContext, useSource, type Source } from '../source.ts'
import { useDrafts } from '../use-draft.ts'
import { useChatSelector, useSelection } from '../use-selector.ts'
import { Button, classNames } from './button.tsx'
import { Composer, type ComposerProps } from './composer/composer.tsx'
import { UiProvider, useLabels, type UiOptions } from './config.tsx'
import { MessageList, type MessageListProps } from './message-list.tsx'
import { ChatNotice } from './notice.tsx'
import { useControls } from './use-controls.ts'

export interface ChatProps
  extends
    HTMLAttributes<HTMLDivElement>,
    UiOptions,
    Pick<MessageListProps, 'empty' | 'suggestions'>,
    Pick<ComposerProps, 'accept' | 'maxFileBytes'> {
  /** Shows the thread with no composer and no buttons on its cards. */
  readOnly?: boolean
  /** Shows the thread, read-only, as this run left it. */
  viewAt?: string
}

const CARD_MARGIN = 12

function useView(viewAt: string | undefined, readOnly: boolean): Source {
  const live = useSource('<Chat>')
  // The view is taken anew when the run that it shows has moved on, or an older page has come.
  const run = useSelection(live, ({ runs }) =>
    viewAt === undefined ? undefined : runs.findLast(({ id }) => id === viewAt),
  )
  const firstRun = useSelection(live, ({ runs }) => (viewAt === undefined ? undefined : runs[0]))
  return useMemo(() => {
    const past = run && firstRun && live.client.viewAt(run.id)
    if (!past) return readOnly ? { ...live, readOnly } : live
    const read = () => past
    return { ...live, readOnly: true, subscribe: () => () => {}, getSnapshot: read, getServerSnapshot: read }
  }, [live, run, firstRun, readOnly])
}

function focusFirstCard(chat: HTMLElement | null): void {
  const card = chat?.querySelector<HTMLElement>(
    '.hp-card:not([data-status=staged], [data-status=submitting])',
  )
  card?.focus()
  // Virtual rows above the card get their real height only once they are in view, and would push it down.
  const list = card?.closest('.hp-scroller')
  if (card && list?.scrollTop)
    list.scrollBy(0, card.getBoundingClientRect().top - list.getBoundingClientRect().top - CARD_MARGIN)
}

/** A whole chat with approvals. It fills its parent, and `children` go just above the composer. */
export function Chat(props: ChatProps): ReactElement {
  const { labels, tools, activities, components, allowImage, onFeedback, ...own } = props
  const options = { labels, tools, activities, components, allowImage, onFeedback }
  const { empty, suggestions, accept, maxFileBytes, viewAt, readOnly = false, ...rest } = own
  const { className, children, ...attributes } = rest
  const view = useView(viewAt, readOnly)
  // Before any part asks for them, so that a new client takes over the drafts of the one that it replaces.
  useDrafts(view.client)
  const root = useRef<HTMLDivElement>(null)
  return (
    <SourceContext.Provider value={view}>
      <UiProvider {...options}>
        <div
          tabIndex={-1}
          {...attributes}
          ref={root}
          className={classNames('hp-chat', className)}
          data-focus-scope=""
        >
          {!view.readOnly && (
            <Skip
              onPress={() => root.current?.querySelector<HTMLElement>('.hp-composer textarea')?.focus()}
            />
          )}
          <MessageList empty={empty} suggestions={suggestions} />
          <div className="hp-chat-footer">
            <ChatNotice />
            {children}
            {!view.readOnly && <Remembered />}
            {!view.readOnly && <Waiting onReview={() => focusFirstCard(root.current)} />}
            {!view.readOnly && <Composer accept={accept} maxFileBytes={maxFileBytes} />}
          </div>
        </div>
      </UiProvider>
    </SourceContext.Provider>
  )
}

/** Spares a keyboard the way through every link and button of the transcript. */
function Skip({ onPress }: { onPress: () => void }): ReactElement {
  return (
    <Button data-skip="" onClick={onPress}>
      {useLabels().skipToComposer}
    </Button>
  )
}

function Remembered(): ReactNode {
  const { module } = useControls()
  return module && <module.RememberedTools />
}

/** The short way from the composer to the first card that needs an answer, wherever it is. */
function Waiting({ onReview }: { onReview: () => void }): ReactNode {
  const labels = useLabels()
  const count = useChatSelector(
    ({ interrupts }) =>
      interrupts.filter(({ status }) => status !== 'staged' && status !== 'submitting').length,
  )
  if (count === 0) return null
  return (
    <p className="hp-waiting">
      <span className="hp-dot" />
      {labels.waiting(count)}
      <Button variant="quiet" onClick={onReview}>
        {labels.review}
      </Button>
    </p>
  )
}
