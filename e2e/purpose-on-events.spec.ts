import { checkCard, save } from './check-card';
import { expectAccessible } from './support/expect-accessible';
import { expect, test } from './support/test';

test('a Goal Check made on the Events page is the goal’s own code', async ({ page, api, agent }) => {
  const stages = [
    { key: 'intake', criteria: [{ key: 'done', label: 'Contact', evaluator_code: 'return True' }] },
    { key: 'checkout', criteria: [{ key: 'done', label: 'Paid' }] },
  ];
  await api.put(`/agents/${agent}/purpose`, { stages });
  await page.goto(`/agents/${agent}/events`);
  const rows = page.getByRole('list', { name: 'Goal Checks' }).getByRole('listitem');
  await expect(rows).toHaveText([/Contact.*Goal Check.*Python/]);

  await page.getByRole('region', { name: 'Goals & Handoff' }).getByRole('button', { name: 'Add action' }).click();
  const picker = page.getByRole('dialog');
  await picker
    .getByLabel('Goal', { exact: true })
    .selectOption(await picker.getByRole('option', { name: /Paid/ }).getAttribute('value'));
  await picker.getByLabel('Event').selectOption('Goal Check');
  await picker.getByRole('button', { name: 'Continue' }).click();

  const paid = checkCard(page, 'Paid');
  await paid.write(`return 'partial';`);
  await paid.test();
  await expect(paid.result).toContainText('Partial');
  await expectAccessible(page);
  await save(page);

  await page.goto(`/agents/${agent}/purpose?stage=checkout&goal=done`);
  await expect(paid.code).toHaveText(`return 'partial';`);
  expect(await api.get(`/agents/${agent}/events`)).toMatchObject({ actions: [] });
});
