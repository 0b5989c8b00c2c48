import { createOpenAICompatible } from '@ai-sdk/openai-compatible'
import * as ai from 'ai'
import { testAiSdkAgent } from './support/ai-sdk-agent.ts'

testAiSdkAgent(ai, createOpenAICompatible)
