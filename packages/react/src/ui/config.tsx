import type { ChatTypes, Message, Part } from '@holdpoint/client'
import type { Field, HandleOf } from '@holdpoint/client/internal'
import {
  createContext,
  useContext,
  useMemo,
  useState,
  type ComponentType,
  type JSXElementConstructor,
  type ReactElement,
  type ReactNode,
} from 'react'
import type { Register } from '../register.ts'
import { shallowEqual } from '../shallow-equal.ts'
import { baseLabels, mergeLabels, type BaseLabels, type SomeLabels } from './labels.ts'
import type { ActivityView, ActivityViewsOf, ToolView, ToolViewsOf } from './views.ts'

export interface Feedback {
  /** `undefined` when the person takes their rating back. */
  rating: 'good' | 'bad' | undefined
  threadId: string
  /** The agent's messages in the turn that was rated. */
  messages: Message[]
}

/** Each is given what the default would have shown as `children`, to wrap, replace or pass on. */
interface Components<Types extends ChatTypes> {
  Message?: ComponentType<{ message: Message<Types>; children: ReactNode }>
  Part?: ComponentType<{ part: Part<Types>; message: Message<Types>; children: ReactNode }>
  // `ComponentType` would refuse a class that declares fewer props than it is given.
  /** `readOnly`: it is settled, or the view takes no answers. Its commands are then refused. */
  Interrupt?: JSXElementConstructor<{ interrupt: HandleOf<Types>; readOnly: boolean; children: ReactNode }>
  Field?: ComponentType<{ field: Field; children: ReactNode }>
  /** The buttons under a turn. `messages` are the agent's in that turn. */
  Actions?: ComponentType<{ messages: Message<Types>[]; children: ReactNode }>
  /** A block of code in Markdown. */
  Code?: ComponentType<{ code: string; language?: string; children: ReactNode }>
  /** A formula in Markdown. The default is its source, as it was written. */
  Math?: ComponentType<{ tex: string; display: boolean; children: ReactNode }>
}

export interface UiOptions {
  labels?: SomeLabels
  tools?: ToolViewsOf<Register>
  /** A view for each activity type. */
  activities?: ActivityViewsOf<Register>
  components?: Components<Register>
  /** Puts rating buttons under each turn. If it throws or rejects, the person is told that it did not arrive. */
  onFeedback?: (feedback: Feedback) => unknown
  /** Whether an image may load from `url`. Default: none may, as a model can leak data through one. */
  allowImage?: (url: string) => boolean
}

/** The options as the components read them, without the app's types. */
interface UiConfig extends Required<Pick<UiOptions, 'allowImage'>> {
  labels: BaseLabels
  tools: Record<string, ToolView<never, never> | undefined>
  activities: Record<string, ActivityView<never> | undefined>
  components: Components<ChatTypes>
}

const ConfigContext = createContext<UiConfig>({
  labels: baseLabels,
  tools: {},
  activities: {},
  components: {},
  allowImage: () => false,
})

// Apart from the rest, so that a handler written inline does not render every message again.
const FeedbackContext = createContext<UiOptions['onFeedback']>(undefined)

export const useOnFeedback = (): UiOptions['onFeedback'] => useContext(FeedbackContext)
export const useConfig = (): UiConfig => useContext(ConfigContext)
export const useLabels = (): BaseLabels => useConfig().labels

/** An object written inline is new on each render, and would render every message again. */
function useSteady<Value>(value: Value): Value {
  const [steady, setSteady] = useState(value)
  if (shallowEqual(steady, value, shallowEqual)) return steady
  setSteady(value)
  return value
}

/** Sets labels, tool views and replacement parts for the components below, on top of any set above. */
export function UiProvider({ children, ...options }: UiOptions & { children?: ReactNode }): ReactElement {
  const outer = useConfig()
  const labels = useSteady(options.labels)
  const tools = useSteady(options.tools)
  const outerOnFeedback = useOnFeedback()
  const activities = useSteady(options.activities)
  const components = useSteady(options.components as UiConfig['components'] | undefined)
  const { allowImage = outer.allowImage } = options
  const config = useMemo(
    () => ({
      labels: mergeLabels(outer.labels, labels),
      tools: { ...outer.tools, ...tools },
      activities: { ...outer.activities, ...activities },
      components: { ...outer.components, ...components },
      allowImage,
    }),
    [outer, labels, tools, activities, components, allowImage],
  )
  return (
    <ConfigContext.Provider value={config}>
      <FeedbackContext.Provider value={options.onFeedback ?? outerOnFeedback}>
        {children}
      </FeedbackContext.Provider>
    </ConfigContext.Provider>
  )
}
