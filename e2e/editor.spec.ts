import { checkCard, saveBar } from './check-card';
import { expectAccessible } from './support/expect-accessible';
import { expect, test } from './support/test';

const GOALS = [
  { key: 'contact', label: 'Contact', evaluator_code: 'return true;' },
  { key: 'guests', label: 'Guests', type: 'number', evaluator_code: 'return false;' },
  { key: 'paid', label: 'Paid', evaluator_code: 'return True' },
];

test.beforeEach(({ api, agent }) => api.put(`/agents/${agent}/purpose`, { success_criteria: GOALS }));

async function open(page, agent, label) {
  await page.goto(`/agents/${agent}/purpose?goal=${label.toLowerCase()}`);
  const check = checkCard(page, label);
  await expect(check.code).toBeVisible();
  return check;
}

const suggestion = (page, name) => page.locator('.suggest-widget.visible .monaco-list-row', { hasText: name });

test('Monaco is fetched only when a check is opened', async ({ page, agent }) => {
  const fetched = [];
  page.on('request', (request) => request.url().includes('/editor/') && fetched.push(request.url()));
  await page.goto(`/agents/${agent}/purpose`);
  const paid = checkCard(page, 'Paid');
  await expect(paid.card).toBeVisible();
  expect(fetched).toEqual([]);

  await paid.toggle();
  await expect(paid.code).toHaveText('return True');
  expect(fetched.join()).toContain('monaco.js');
  expect(fetched.join()).not.toContain('javascript-worker');
});

test('two open cards keep their own names, types and text', async ({ page, agent }) => {
  const contact = await open(page, agent, 'Contact');
  const guests = checkCard(page, 'Guests');
  await guests.toggle();
  // One real mistake each shows that the code has been looked at.
  const code = (method) =>
    `const v = await goal.candidate_value;\nif (!v) mistake();\nreturn { status: 'met', value: v.${method}() };`;
  await contact.write(code('toUpperCase'));
  await guests.write(code('toFixed'));
  await expect(contact.problems).toHaveCount(1);
  await expect(guests.problems).toHaveCount(1);

  await contact.test('ab');
  await guests.test('4.2');
  await expect(contact.result).toContainText('"AB"');
  await expect(guests.result).toContainText('"4"');
});

test('fast typing keeps its place, and the shortcuts take the latest text', async ({ page, api, agent }) => {
  const contact = await open(page, agent, 'Contact');
  const value = 'the quick brown fox 0123456789 '.repeat(3).trim();
  await contact.write(`return { status: 'met', value: '' };`);
  for (const _ of `' };`) await page.keyboard.press('ArrowLeft');
  await page.keyboard.type(value);
  await page.keyboard.press('ControlOrMeta+Enter');
  await expect(contact.result).toContainText(`"${value}"`);

  await page.keyboard.type('!');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(saveBar(page)).toBeHidden();
  const { success_criteria } = await api.get(`/agents/${agent}/purpose`);
  expect(success_criteria[0].evaluator_code).toBe(`return { status: 'met', value: '${value}!' };`);
  await expect(contact.input).toBeFocused();
});

test('both languages complete this agent’s goal keys, explain a field and hint a call', async ({ page, agent }) => {
  for (const [label, completed] of [
    ['Contact', 'goal.goals.guests'],
    ['Paid', 'goal.goals["guests"]'],
  ]) {
    const check = await open(page, agent, label);
    await check.write('goal.goals');
    await page.keyboard.type('.');
    await suggestion(page, 'guests').click();
    await expect(check.code).toHaveText(completed);

    await check.write('goal.candidate_value');
    await expect(check.code).toHaveText('goal.candidate_value');
    // On a busy machine Monaco can miss a pointer that has only just arrived, and gives no help until it moves.
    await expect(async () => {
      await page.mouse.move(0, 0);
      await check.code.hover({ position: { x: 80, y: 20 } });
      await expect(page.locator('.monaco-hover:visible')).toContainText('The value being claimed', { timeout: 4000 });
    }).toPass({ timeout: 30_000 });

    await check.write('await ctx.tools.web_fetch');
    await page.keyboard.type('(');
    await expect(page.locator('.parameter-hints-widget.visible .parameter.active')).toContainText('url');
  }
});

test('closing a card in the middle of a word keeps the text, and raises no error', async ({ page, agent }) => {
  const contact = await open(page, agent, 'Contact');
  await contact.write('goal.');
  for (const letter of 'key') {
    await contact.input.press('End');
    await page.keyboard.type(letter);
    await contact.card.getByRole('button', { name: /^GOAL-/ }).dispatchEvent('click');
    await contact.toggle();
  }
  await expect(contact.code).toHaveText('goal.key');
});

test('Python syntax errors are marked while typing', async ({ page, agent }) => {
  const paid = await open(page, agent, 'Paid');
  await paid.write('a = 1\nif a');
  await expect(paid.problems).toHaveCount(1);
  await page.keyboard.type(': return True');
  await expect(paid.problems).toHaveCount(0);
});

test('a run shows its logs and calls, and marks its error until the next edit', async ({ page, agent }) => {
  const contact = await open(page, agent, 'Contact');
  await contact.write(
    `console.log('<b>seen</b>');\nawait ctx.audit('looked', { at: 7 });\nthrow new Error('no luck');`,
  );
  await contact.test();
  await expect(contact.result).toContainText(/Error on line 3.*quickjs.*no luck.*<b>seen<\/b>/);
  await contact.result.getByText('audit looked').click();
  await expect(contact.result.getByText('"at": 7')).toBeVisible();
  await expect(contact.card.locator('.error-line')).toHaveCSS('height', '20px');
  await expectAccessible(page);

  await contact.input.press('Space');
  await expect(contact.card.locator('.error-line')).toHaveCount(0);
  await expect(contact.result).toContainText('Edited since');
});

test('Test takes memory, stage context and statuses, and names a bad sample', async ({
  page,
  agent,
  allowConsoleError,
}) => {
  allowConsoleError(/400/);
  const guests = await open(page, agent, 'Guests');
  await guests.write(`const { data } = await ctx.tools.get_user_memory();
return { status: 'partial', note: [data.a, goal.stage_context.b, goal.goals.paid.status, goal.prior.status].join() };`);
  await guests.card.getByRole('button', { name: 'Sample data' }).click();
  await guests.card.getByLabel('Memory').fill('{"a": 1');
  await guests.test('many');
  await expect(guests.result).toContainText('Memory: This is not valid JSON');

  await guests.card.getByLabel('Memory').fill('{"a": 1}');
  await guests.card.getByLabel('Stage context').fill('{"b": 2}');
  await guests.card.getByLabel('GOAL-3 Paid').selectOption('met');
  await guests.card.getByLabel('This goal’s last verdict').selectOption('unmet');
  await guests.test();
  await expect(guests.result).toContainText('Sample value: expected a number');
  await guests.test('3');
  await expect(guests.result).toContainText(/Partial.*1,2,met,unmet/);
});

test('a template passes with its sample in both languages, and can be undone', async ({ page, agent }) => {
  const contact = await open(page, agent, 'Contact');
  await contact.card.getByRole('button', { name: 'Templates' }).click();
  await page.getByRole('menuitem', { name: /Compare with memory/ }).click();
  await contact.test();
  await expect(contact.result).toContainText(/Met.*quickjs/);
  await contact.card.getByRole('radio', { name: 'Python' }).check();
  await contact.test();
  await expect(contact.result).toContainText(/Met.*pyodide/);

  await contact.card.getByRole('radio', { name: 'JavaScript' }).check();
  await contact.input.focus();
  for (const _ of ['JavaScript', 'Python', 'template']) await page.keyboard.press('ControlOrMeta+z');
  await expect(contact.code).toHaveText('return true;');
});

for (const viewport of [
  { width: 1440, height: 700 },
  { width: 390, height: 844 },
]) {
  test(`at ${viewport.width} px, the save bar leaves a test’s result in sight`, async ({ page, agent }) => {
    await page.setViewportSize(viewport);
    const paid = await open(page, agent, 'Paid');
    await paid.write(`${'print("looked")\n'.repeat(8)}return {"status": "unmet", "note": "no payment"}`);
    await page.keyboard.press('ControlOrMeta+s');
    await expect(saveBar(page)).toBeHidden();
    await page.keyboard.press('ControlOrMeta+Enter');
    await expect(paid.result).toContainText('no payment');
    // The bar comes with the next edit, when the result already has its place.
    await page.keyboard.press('Space');
    const bar = await saveBar(page).boundingBox();
    const result = await paid.result.boundingBox();
    expect(result.y + result.height).toBeLessThanOrEqual(bar.y);
  });
}

test('code pasted in the other language is recognised', async ({ page, agent }) => {
  const contact = await open(page, agent, 'Contact');
  await contact.write('def handle(goal, ctx):\n    return True');
  await contact.test();
  await contact.card.getByRole('button', { name: 'Switch to Python' }).click();
  await contact.test();
  await expect(contact.result).toContainText(/Met.*pyodide/);
});

test('at phone width, Tab indents, and Escape then Tab leaves', async ({ page, agent }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const contact = await open(page, agent, 'Contact');
  await contact.input.press('Tab');
  await expect(contact.input).toBeFocused();
  await expect(saveBar(page)).toBeVisible();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(contact.card.getByLabel('Sample value')).toBeFocused();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
