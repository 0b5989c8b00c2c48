import { setTimeout as delay } from 'node:timers/promises'
import type { CallbackManagerForLLMRun } from '@langchain/core/callbacks/manager'
import { BaseChatModel } from '@langchain/core/language_models/chat_models'
import { AIMessageChunk, type AIMessageChunkFields, type BaseMessage } from '@langchain/core/messages'
import { ChatGenerationChunk, type ChatResult } from '@langchain/core/outputs'
import { type Reply, replyTo } from './script.ts'

const words = (text = '') => text.match(/\S+\s*/g) ?? []

function* piecesOf({ reasoning, text, calls = [] }: Reply): Generator<AIMessageChunkFields> {
  for (const word of words(reasoning)) yield { content: '', additional_kwargs: { reasoning_content: word } }
  for (const word of words(text)) yield { content: word }
  for (const [index, { name, args }] of calls.entries()) {
    yield {
      content: '',
      tool_call_chunks: [{ index, name, id: `call_${crypto.randomUUID().slice(0, 8)}`, args: '' }],
    }
    for (const part of JSON.stringify(args).match(/.{1,12}/g) ?? [])
      yield { content: '', tool_call_chunks: [{ index, args: part }] }
  }
}

/** Streams the script word by word, through the same interface as a real model. */
export class ScriptedModel extends BaseChatModel {
  readonly #wordMs: number

  constructor(wordMs = 15) {
    super({})
    this.#wordMs = wordMs
  }

  _llmType(): string {
    return 'scripted'
  }

  override bindTools(): this {
    return this
  }

  override async *_streamResponseChunks(
    messages: BaseMessage[],
    { signal }: this['ParsedCallOptions'],
    run?: CallbackManagerForLLMRun,
  ): AsyncGenerator<ChatGenerationChunk> {
    const id = crypto.randomUUID()
    for (const piece of piecesOf(replyTo(messages))) {
      await delay(this.#wordMs, undefined, { signal })
      const message = new AIMessageChunk({ ...piece, id })
      const chunk = new ChatGenerationChunk({ message, text: message.text })
      await run?.handleLLMNewToken(chunk.text, undefined, undefined, undefined, undefined, { chunk })
      yield chunk
    }
  }

  async _generate(messages: BaseMessage[], options: this['ParsedCallOptions']): Promise<ChatResult> {
    let whole: ChatGenerationChunk | undefined
    for await (const chunk of this._streamResponseChunks(messages, options))
      whole = whole?.concat(chunk) ?? chunk
    return { generations: whole ? [whole] : [] }
  }
}

/** A real model if `OPENAI_MODEL` names one, so that a key left in the shell spends nothing by surprise. */
export async function chooseModel(
  env = process.env,
): Promise<{ model: BaseChatModel; scripted: boolean; name: string }> {
  const { OPENAI_MODEL: name, OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey } = env
  if (!name) return { model: new ScriptedModel(), scripted: true, name: 'Scripted model' }
  if (!apiKey && !baseURL)
    throw new Error(
      'OPENAI_MODEL needs OPENAI_API_KEY, or the OPENAI_BASE_URL of a server that takes no key.',
    )
  const { ChatOpenAI } = await import('@langchain/openai')
  return {
    model: new ChatOpenAI({ model: name, apiKey: apiKey || 'none', configuration: { baseURL } }),
    scripted: false,
    name,
  }
}
