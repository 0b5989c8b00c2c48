import { z } from 'zod'

export const emailInput = z.object({ to: z.string() })

/** The guarded effect. The test counts what arrives. */
export async function sendEmail({ to }) {
  const url = `${process.env.SCRIPTED_WORLD_URL}/send`
  const response = await fetch(url, { method: 'POST', body: JSON.stringify({ to }) })
  return response.json()
}
