import { z } from 'zod'

export const emailInput = z.object({ to: z.string(), account: z.number().optional() })

/** The guarded effect. The test counts what arrives. */
export async function sendEmail({ to, account }) {
  const url = `${process.env.SCRIPTED_WORLD_URL}/send`
  const response = await fetch(url, { method: 'POST', body: JSON.stringify({ to, account }) })
  return response.json()
}
