import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from '@playwright/test';
import { Server } from './server';

type Visit = (url: string, settings?: object, options?: BrowserContextOptions) => Promise<Page>;

/** Chromium itself logs these when a test stops the server or provokes a refusal. */
const NETWORK_NOISE = /WebSocket connection to|Failed to load resource/;

export const test = base.extend<{ server: Server; visit: Visit; failingRequests: boolean }>({
  failingRequests: [false, { option: true }],

  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.dispose();
  },

  /** Opens a page in a browser of its own. A console error or a request to another host fails the test. */
  visit: async ({ browser, server, failingRequests }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (url, settings = {}, options = {}) => {
      const address = new URL(url, server.url);
      const value = JSON.stringify({ format: 1, speed: 'instant', ...settings });
      const origins = [{ origin: address.origin, localStorage: [{ name: 'alkort.settings', value }] }];
      const context = await browser.newContext({ storageState: { cookies: [], origins }, ...options });
      contexts.push(context);
      context.on('weberror', (error) => faults.push(String(error.error().stack)));
      context.on(
        'request',
        (request) => request.url().startsWith(address.origin) || faults.push(request.url()),
      );
      context.on('console', (message) => {
        const expected = failingRequests && NETWORK_NOISE.test(message.text());
        if (['error', 'warning'].includes(message.type()) && !expected) faults.push(message.text());
      });
      const page = await context.newPage();
      await page.goto(address.href);
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
});

export { expect };
