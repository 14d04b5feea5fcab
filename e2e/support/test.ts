import { randomUUID } from 'node:crypto';
import { test as base, expect } from '@playwright/test';
import { createApi } from './create-api';
import { signIn } from './sign-in';
import { startProduct, WITH_OWNER } from './start-product';

export { expect };

/** For tests that start servers of their own. A test fails on a console error or a request to another origin. */
export const bareTest = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  origins: async ({}, use) => use(new Set()),

  /** `await launch(settings)` starts a server that is stopped after the test. */
  launch: async ({ origins }, use) => {
    const started = [];
    await use(async (settings) => {
      const product = await startProduct(settings);
      started.push(product);
      origins.add(product.url);
      return product;
    });
    await Promise.all(started.map((product) => product.stop()));
  },

  /** Chromium logs every refused request, so a test that causes one says so: `allowConsoleError(/409/)`. */
  allowConsoleError: [
    // Depending on `launch` ends the watch before its servers stop.
    async ({ context, origins, baseURL, launch: _ }, use) => {
      const allowed = [];
      const errors = [];
      const foreign = [];
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} at ${message.location().url}`);
      });
      context.on('weberror', (error) => errors.push(String(error.error().stack)));
      context.on('request', (request) => {
        const { origin, protocol } = new URL(request.url());
        if (protocol !== 'data:' && origin !== baseURL && !origins.has(origin)) foreign.push(request.url());
      });
      await use((pattern) => allowed.push(pattern));
      const unexpected = errors.filter((text) => !allowed.some((pattern) => pattern.test(text)));
      expect(unexpected, 'console errors').toEqual([]);
      expect(foreign, 'requests to another origin').toEqual([]);
    },
    { auto: true },
  ],
});

/** Tests share a server, and `page` is signed in to it. `test.use({ settings })` gives a file a server of its own. */
export const test = bareTest.extend({
  settings: [{}, { scope: 'worker', option: true }],

  product: [
    async ({ settings }, use) => {
      const product = await startProduct({ ...WITH_OWNER, ...settings });
      await use(product);
      await product.stop();
    },
    { scope: 'worker' },
  ],

  session: [
    async ({ playwright, product }, use) => {
      const request = await playwright.request.newContext();
      await signIn(request, product.url);
      await use(await request.storageState());
      await request.dispose();
    },
    { scope: 'worker' },
  ],

  baseURL: ({ product }, use) => use(product.url),
  storageState: ({ session }, use) => use(session),
  api: ({ product }, use) => use(createApi(product.url)),

  /** The name of a new, empty agent. */
  agent: async ({ api }, use) => {
    const name = `agent-${randomUUID().slice(0, 8)}`;
    await api.post('/agents', { name });
    await use(name);
  },
});
