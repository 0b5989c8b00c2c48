import { mastra } from '@holdpoint/client/dialects'
import { describe } from 'vitest'
import { origin } from './servers/mastra.ts'
import { testApprovals, testBrowserTool, testRoundedBeforeAsking } from './support/approvals.ts'

const dialects = [mastra()]

describe('requireApproval', () => {
  testApprovals({ url: `${origin}/approval`, dialects }, { edit: false, reason: false, batch: false })
  testRoundedBeforeAsking({ url: `${origin}/approval`, dialects })
  testBrowserTool({ url: `${origin}/approval`, dialects })
})

describe('suspend()', () => {
  testApprovals({ url: `${origin}/suspend`, dialects }, { edit: true, reason: true, batch: false })
})
