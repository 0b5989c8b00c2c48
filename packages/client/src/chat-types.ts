// An app's own types for its agent. They are what the app expects: nothing checks them while it runs.

/** What `new ChatClient<Types>()` may be told. Each part is optional. */
export interface ChatTypes {
  /** The agent's shared state. */
  state?: unknown
  /** By name: `{ input, output?, edits? }`, a browser tool, or a tool of the AI SDK. */
  tools?: object
  /** The content of each activity type. */
  activities?: object
}

/** The state is `undefined` until the app or the agent has given one. */
export type StateOf<Types> = Types extends { state: infer State } ? State | undefined : unknown

/** The AI SDK takes several kinds of schema, and its own kind holds the type in `_type`. */
type AiSdkType<Schema> = [Extract<Schema, { _type: unknown }>] extends [{ _type: infer Type }]
  ? [Type] extends [never]
    ? unknown
    : Type
  : unknown

type IsAiSdkTool<Definition> = 'onInputAvailable' extends keyof Definition ? true : false
type Member<Definition, Name, Otherwise = unknown> = Name extends keyof Definition
  ? Definition[Name]
  : Otherwise
type Execute<Definition> = Definition extends {
  '~types'?: { input: infer Input; output: infer Output }
  outputSchema: unknown
  execute?: undefined
}
  ? (input: Input) => Output
  : NonNullable<Member<Definition, 'execute'>>

export type ToolInput<Definition> = 'input' extends keyof Definition
  ? Definition['input']
  : IsAiSdkTool<Definition> extends true
    ? AiSdkType<Member<Definition, 'inputSchema'>>
    : Execute<Definition> extends (input: infer Input, ...rest: never[]) => unknown
      ? Input
      : unknown

export type ToolOutput<Definition> = 'input' extends keyof Definition
  ? Member<Definition, 'output'>
  : IsAiSdkTool<Definition> extends true
    ? AiSdkType<Member<Definition, 'outputSchema'>>
    : Execute<Definition> extends (...given: never[]) => infer Output
      ? Awaited<Output>
      : unknown

/** An edit replaces the arguments, so it has their type unless the tool says otherwise. */
export type ToolEdits<Definition> = Member<Definition, 'edits', ToolInput<Definition>>

/** What a value may be while it streams. */
export type Incomplete<Value> = Value extends readonly (infer Item)[]
  ? Incomplete<Item>[]
  : Value extends object
    ? { [Name in keyof Value]?: Incomplete<Value[Name]> }
    : Value extends string
      ? string
      : Value

/** An interrupt's key. In a typed client it tells `approve` what an edit of that call must be. */
export type InterruptKey<Edits = unknown> = string & { readonly '~edits'?: Edits }

type Names<Group> = keyof Group & string

/** `Base` for each tool, so that a check of `toolName` gives the type of `input`; and one with no tool. */
export type InterruptOf<Types, Base> = Types extends { tools: infer Tools }
  ? | {
        [Name in Names<Tools>]: Base & {
          key: InterruptKey<ToolEdits<Tools[Name]>>
          toolName: Name
          input?: ToolInput<Tools[Name]>
        }
      }[Names<Tools>]
    | (Base & { toolName?: undefined })
  : Base

type CallOf<Definition, State> = {
  output?: ToolOutput<Definition>
  partialOutput?: ToolOutput<Definition>
  approval?: { editedArgs?: ToolEdits<Definition> }
} & (
  | { state: 'input-streaming'; input: Incomplete<ToolInput<Definition>> | undefined }
  | { state: Exclude<State, 'input-streaming'>; input: ToolInput<Definition> }
)

export type ToolCallOf<Types, Base extends { state: string }> = Types extends { tools: infer Tools }
  ? { [Name in Names<Tools>]: Base & { toolName: Name } & CallOf<Tools[Name], Base['state']> }[Names<Tools>]
  : Base

/** `Own` are the activities that the client makes itself. */
export type ActivityOf<Types, Base, Own> = Types extends { activities: infer Activities }
  ? | {
        [Name in Names<Activities>]: Base & { activityType: Name; content: Activities[Name] }
      }[Names<Activities>]
    | Own
  : Base
