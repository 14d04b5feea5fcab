import { createApi } from './support/create-api';
import { expect, test } from './support/test';

test('an agent is created, renamed and deleted', async ({ page, api, agent, allowConsoleError }) => {
  const dialog = page.getByRole('dialog');
  const switcher = page.getByRole('button', { name: /Switch agent/ });
  const names = async () => (await api.get('/agents')).items.map(({ name }) => name);
  await page.goto(`/agents/${agent}/settings`);
  await switcher.click();
  await page.getByRole('menuitem', { name: 'New agent' }).click();

  allowConsoleError(/409/);
  await dialog.getByLabel('Name').fill(agent);
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('alert')).toContainText('there is already an agent named');
  await dialog.getByLabel('Name').fill('歯科 front desk');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/agents/${encodeURIComponent('歯科 front desk')}/purpose`);

  await page.getByRole('link', { name: 'Settings' }).click();
  await expect(page.getByRole('link', { name: 'Agent', exact: true })).toHaveAttribute('aria-current', 'page');
  await page.getByLabel('Agent name').fill('reception');
  await page.getByRole('button', { name: 'Rename' }).click();
  await page.waitForURL('/agents/reception/settings');
  expect(await names()).toContain('reception');

  await page.getByRole('button', { name: 'Delete agent' }).click();
  await expect(dialog.getByRole('button', { name: 'Delete agent' })).toBeDisabled();
  await dialog.getByRole('textbox').fill('reception');
  await page.keyboard.press('Enter');
  await page.waitForURL('/agents/*/overview');
  expect(await names()).not.toContain('reception');

  allowConsoleError(/404/);
  await page.goto('/agents/reception/settings');
  await expect(page.getByRole('heading', { name: 'There is no such page' })).toBeVisible();
});

test('an owner key is shown once, and works until it is revoked', async ({ page, product, agent }) => {
  await page.goto(`/agents/${agent}/settings/keys`);
  await page.getByRole('button', { name: 'New key' }).click();
  await page.getByLabel('Name').fill('staging');
  await page.keyboard.press('Enter');
  const key = await page.getByText(/^gk_owner_/).innerText();
  const withKey = createApi(product.url, key);
  await withKey.get('/agents');

  await page.reload();
  await expect(page.getByRole('row', { name: /staging/ })).toContainText(key.slice(-4));
  await expect(page.getByText(key)).toHaveCount(0);

  await page.getByRole('button', { name: 'Revoke staging' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(page.getByText('staging')).toHaveCount(0);
  await expect(withKey.get('/agents')).rejects.toThrow('401');
});

test('the theme follows the system until one is chosen, which is then kept', async ({ page, agent }) => {
  const body = page.locator('body');
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`/agents/${agent}/settings`);
  const dark = await body.evaluate((element) => getComputedStyle(element).backgroundColor);
  await page.emulateMedia({ colorScheme: 'light' });
  await expect(body).not.toHaveCSS('background-color', dark);

  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(body).toHaveCSS('background-color', dark);
  await page.reload();
  await expect(body).toHaveCSS('background-color', dark);
});
