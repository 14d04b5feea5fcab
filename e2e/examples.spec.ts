import { checkCard } from './check-card';
import { expectAccessible } from './support/expect-accessible';
import { expect, test } from './support/test';

test.beforeEach(async ({ page, agent }) => {
  await page.goto(`/agents/${agent}/subscribers`);
  await expect(page.getByText('No subscribers yet')).toBeVisible();
  await page.getByRole('button', { name: /Switch agent/ }).click();
  await page.getByRole('menuitem', { name: 'New agent' }).click();
});

test('a new agent starts from an example, whose cases pass', async ({ page, agent }) => {
  await page.getByRole('dialog').getByLabel('Name').fill(`${agent}-air`);
  await page.getByRole('radio', { name: /^Airline/ }).click();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Create agent' }).click();

  await checkCard(page, 'Request resolved').toggle();
  await page.getByRole('button', { name: 'Run cases' }).click();
  await expect(page.getByRole('region', { name: 'Saved cases' })).toContainText(/\d+ passed/);
});

test('the dental clinic comes with its patients', async ({ page }) => {
  await page.getByRole('radio', { name: /^Dental clinic/ }).click();
  await page.getByRole('button', { name: 'Create agent' }).click();
  await expect(page.getByRole('link', { name: /sample-wrong-time/ })).toBeVisible();
});
