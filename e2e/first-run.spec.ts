import { checkCard, save } from './check-card';
import { OWNER } from './support/start-product';
import { bareTest, expect } from './support/test';

const EMAIL_CHECK = `if (!goal.candidate_value?.includes('@')) return { status: 'unmet', note: 'Ask for an email address.' };
return { status: 'met', value: goal.candidate_value.toLowerCase() };`;

const BOOKING_CHECK = `memory = await ctx.tools.get_user_memory()
if memory["data"].get("slot") != goal.candidate_value:
    return {"status": "unmet", "note": "That slot is not booked."}
return True`;

async function addGoalWithCheck(page, label) {
  await page.getByRole('button', { name: 'Add goal' }).click();
  await page.keyboard.type(label);
  const goal = checkCard(page, label);
  await goal.card.getByRole('button', { name: 'Add Code Check' }).click();
  await expect(goal.input).toBeFocused();
  return goal;
}

bareTest('a newcomer writes a check in each language and sees a false claim rejected', async ({ page, launch }) => {
  const product = await launch({});
  await expect.poll(product.output).toMatch(/http\S+token=\S+/);
  await page.goto(product.output().match(/http\S+token=\S+/)[0]);
  await page.getByLabel('Email').fill(OWNER.email);
  await page.getByLabel('Password', { exact: true }).fill(OWNER.password);
  await page.getByRole('button', { name: 'Create account' }).click();

  await page.getByRole('button', { name: 'New agent' }).click();
  await page.getByLabel('Name').fill('Front desk');
  await page.getByRole('button', { name: 'Create agent' }).click();

  const contact = await addGoalWithCheck(page, 'Contact captured');
  await contact.write(EMAIL_CHECK);
  await contact.test('later');
  await expect(contact.result).toContainText(/Unmet.*Ask for an email address/);
  await contact.test('Patient@Example.com');
  await expect(contact.result).toContainText(/Met.*quickjs.*"patient@example.com"/);

  const booking = await addGoalWithCheck(page, 'Appointment booked');
  await booking.card.getByRole('radio', { name: 'Python' }).check();
  await booking.write(BOOKING_CHECK);
  await booking.card.getByRole('button', { name: 'Sample data' }).click();
  await booking.card.getByLabel('Memory').fill('{"slot": "Monday 10:00"}');
  await booking.test('Monday 10:00');
  await expect(booking.result).toContainText(/Met.*pyodide.*get_user_memory/);
  await save(page);

  const claim = await page.request.post(`${product.url}/api/v1/agents/Front desk/complete`, {
    headers: { origin: product.url },
    data: {
      subscriber_id: 'patient-1',
      values: { contact_captured: 'patient@example.com', appointment_booked: 'Monday 10:00' },
    },
  });
  expect(await claim.json()).toMatchObject({
    accepted: false,
    reasons: [{ goal: 'appointment_booked', code: 'unmet', note: 'That slot is not booked.' }],
  });

  await page.getByRole('link', { name: 'Subscribers' }).click();
  await expect(page.getByRole('row', { name: /patient-1/ })).toContainText(/Verified.*Unmet.*That slot is not booked/);
});
