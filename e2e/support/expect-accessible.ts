import AxeBuilder from '@axe-core/playwright';
import { expect } from '@playwright/test';

/** Fails on any serious or critical finding of axe in the page as it stands. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`));
  expect(findings, `accessibility of ${page.url()}`).toEqual([]);
}
