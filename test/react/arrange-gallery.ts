/** Brings about the states that only a person's actions give. */
export async function arrangeGallery(page) {
  const inState = (name: string) => page.locator(`[data-state-name="${name}"]`)
  const press = (name: string, button: string) =>
    inState(name).getByRole('button', { name: button, exact: true }).click()
  await press('rejecting', 'Reject')
  await press('editing', 'Edit')
  await inState('editing').getByLabel('Amount').fill('20')
  await inState('form-errors').getByLabel('Parcels').fill('9')
  await press('form-errors', 'Submit')
  await inState('confirmation').getByLabel('Message', { exact: true }).fill('Wait a moment')
  await press('confirmation', 'Send')
  for (const name of ['edited', 'rejected', 'answered'])
    await inState(name).locator('summary').first().click()
  for (const summary of await inState('content').locator('summary').all()) await summary.click()
}
