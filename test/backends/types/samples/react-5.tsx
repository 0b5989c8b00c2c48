import { ApprovalActions, ApprovalCard, ApprovalDetails, Chat } from '@holdpoint/react/ui'
import type { ToolViews, UiOptions } from '@holdpoint/react/ui'

const tools: ToolViews<{ refund: { orderId: string; amount: number } }> = {
  refund: ({ input }) => <p>{`$${input.amount.toFixed(2)} back on order ${input.orderId}`}</p>,
}

const components: UiOptions['components'] = {
  Interrupt: ({ interrupt }) => (
    <ApprovalCard interrupt={interrupt}>
      <h3>Your decision</h3>
      <ApprovalDetails />
      <ApprovalActions />
    </ApprovalCard>
  ),
}

export const Support = () => <Chat tools={tools} components={components} labels={{ approve: 'Pay' }} />
