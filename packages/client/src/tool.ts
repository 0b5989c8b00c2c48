import type { JsonSchema } from './protocol/messages.ts'

/** The part of Standard Schema (Zod, Valibot, ArkType) that tools use. */
export interface StandardSchema<Output = unknown> {
  readonly '~standard': {
    readonly validate: (value: unknown) => StandardResult<Output> | Promise<StandardResult<Output>>
    readonly jsonSchema?: { readonly input: (options: { target: 'draft-07' }) => JsonSchema }
  }
}

type StandardResult<Output> =
  | { readonly value: Output; readonly issues?: undefined }
  | {
      readonly issues: readonly {
        readonly message: string
        readonly path?: readonly (PropertyKey | { readonly key: PropertyKey })[] | undefined
      }[]
    }

/** A tool that runs in the browser, at most once for each call. */
export interface Tool<Input = unknown, Output = unknown> {
  description: string
  inputSchema?: StandardSchema | JsonSchema
  /** Asks the person before each call. */
  needsApproval?: boolean
  /** A call that a reload cut short runs again without asking. */
  safeToRepeat?: boolean
  /** What it returns is the call's result; what it throws is the call's error. */
  execute(input: Input, call: { toolCallId: string; signal: AbortSignal }): Output | Promise<Output>
}

/** A tool that asks the person. Each call is an `input` interrupt, and the answer is the call's result. */
export interface QuestionTool<Input = unknown, Output = unknown> {
  description: string
  inputSchema?: StandardSchema | JsonSchema
  /** The form to show. */
  outputSchema: StandardSchema | JsonSchema
  execute?: undefined
  /** Carries the types, and is never set. */
  readonly '~types'?: { input: Input; output: Output }
}

interface JsonTypes {
  string: string
  number: number
  integer: number
  boolean: boolean
  null: null
}

type RequiredKeys<Schema> = Schema extends { required: readonly (infer Key)[] } ? Key : never

type InputOf<Schema> =
  Schema extends StandardSchema<infer Output>
    ? Output
    : Schema extends { enum: readonly (infer Member)[] }
      ? Member
      : Schema extends { properties: infer Fields }
        ? { -readonly [Key in keyof Fields & RequiredKeys<Schema>]: InputOf<Fields[Key]> } & {
            -readonly [Key in Exclude<keyof Fields, RequiredKeys<Schema>>]?: InputOf<Fields[Key]>
          }
        : Schema extends { items: infer Item }
          ? InputOf<Item>[]
          : Schema extends { type: infer Name extends keyof JsonTypes }
            ? JsonTypes[Name]
            : unknown

/** Gives a question the types that its two schemas describe. */
export function defineTool<
  const Schema extends StandardSchema | JsonSchema,
  const Form extends StandardSchema | JsonSchema,
>(
  tool: Pick<QuestionTool, 'description' | 'execute'> & { inputSchema?: Schema; outputSchema: Form },
): QuestionTool<InputOf<Schema>, InputOf<Form>>
/** Gives `execute` the type that `inputSchema` describes. */
export function defineTool<const Schema extends StandardSchema | JsonSchema, Output = unknown>(
  tool: Omit<Tool<InputOf<Schema>, Output>, 'inputSchema'> & { inputSchema?: Schema },
): Tool<InputOf<Schema>, Output>
export function defineTool(tool: Tool | QuestionTool): Tool | QuestionTool {
  return tool
}
