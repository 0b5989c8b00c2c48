/** What the page offers. A thread's id starts with the id of its agent. */
export const catalog = [
  {
    id: 'support',
    name: 'Support',
    description: 'An agent whose refunds wait for your approval.',
    prompts: [
      { label: 'One refund', text: 'Refund order A-1001' },
      { label: 'Three at once', text: 'Refund orders A-1002, A-1003 and A-1004' },
      { label: 'A form', text: 'Arrange a return for order A-1005' },
      { label: 'Expires', text: 'Give order A-1001 a goodwill credit' },
      { label: 'Two signatures', text: 'Wire $25,000 to the supplier' },
      { label: 'Markdown', text: 'What is the refund policy?' },
    ],
  },
  {
    id: 'release',
    name: 'Release',
    description: 'Two steps, with a breakpoint between them.',
    prompts: [{ label: 'A breakpoint', text: 'Release version 2.4.0' }],
  },
  {
    id: 'batch',
    name: 'Batch',
    description: 'A loop that sleeps between payments, and undoes one that fails.',
    prompts: [
      { label: 'Loop and sleep', text: 'Pay out 3 suppliers' },
      { label: 'Rollback', text: 'Pay out 5 suppliers' },
    ],
  },
] as const
