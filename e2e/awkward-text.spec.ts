import { addressOf, PAGES } from './support/agent-pages';
import { expect, test } from './support/test';

const TEXT = `<img src=x> ${'Donaudampfschiff'.repeat(6)} هل تم الحجز؟ 予約の確認`;
const KEY = 'k'.repeat(60);

test('on every page, long words fit a phone and markup stays text', async ({ page, api, agent }) => {
  test.slow();
  const evaluator_code = `return { status: 'unmet', note: '${TEXT}' };`;
  const criteria = [{ key: KEY, label: TEXT, description: TEXT, evaluator_code }];
  const stages = [KEY, 'next'].map((key) => ({ key, label: TEXT, instructions: TEXT, criteria }));
  await api.put(`/agents/${agent}/purpose`, { objective: TEXT, stages });
  const messages = ['user', 'assistant'].map((role) => ({ role, content: TEXT }));
  const { id } = await api.post(`/agents/${agent}/imports`, [
    { subscriber_id: TEXT, messages, values: { [KEY]: TEXT } },
  ]);
  await expect.poll(() => api.get(`/agents/${agent}/imports/${id}`)).toMatchObject({ rejected: 1 });

  await page.setViewportSize({ width: 390, height: 844 });
  for (const path of PAGES) {
    await page.goto(await addressOf(api, agent, path));
    await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
    await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(390);
    await expect(page.locator('img[src=x]'), path).toHaveCount(0);
  }
});
