import { createOpenAICompatible } from '@ai-sdk/openai-compatible2'
import * as ai from 'ai6'
import { vi } from 'vitest'
import { testAiSdkAgent } from './support/ai-sdk-agent.ts'

// The server gets the real version 6, as it would in an app that has installed that.
vi.mock('../../packages/server/node_modules/ai', () => import('ai6'))

testAiSdkAgent(ai, createOpenAICompatible)
