import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from '@playwright/test';
import { databasesWith } from './engine';
import { Server } from './server';

type Visit = (url: string, settings?: object, options?: BrowserContextOptions) => Promise<Page>;

/** Chromium itself logs these when a test stops the server or provokes a refusal. */
const NETWORK_NOISE = /WebSocket connection to|Failed to load resource/;

interface Fixtures {
  server: Server;
  visit: Visit;
  failingRequests: boolean;
  /**
   * `device` puts practice tables there too, and `server` takes WebAssembly away. With `either`, the page
   * chooses as usual and practice tables are on the server.
   */
  soloBackend: 'device' | 'server' | 'either';
}

export const test = base.extend<Fixtures>({
  soloBackend: ['either', { option: true }],
  failingRequests: [false, { option: true }],

  server: async ({ soloBackend }, use) => {
    const server = await new Server().start();
    if (soloBackend === 'device') server.deviceLogs = new Map();
    await use(server);
    await server.dispose();
  },

  /** Opens a page in a browser of its own. A console error or a request to another host fails the test. */
  visit: async ({ browser, server, failingRequests, soloBackend }, use) => {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (url, settings = {}, options = {}) => {
      const address = new URL(url, server.url);
      const value = JSON.stringify({ format: 1, speed: 'instant', ...settings });
      const localStorage = [{ name: 'alkort.settings', value }];
      const origins = [{ origin: address.origin, localStorage, indexedDB: databasesWith(server.deviceLogs) }];
      const context = await browser.newContext({ storageState: { cookies: [], origins }, ...options });
      contexts.push(context);
      if (soloBackend === 'server') await context.addInitScript('delete window.WebAssembly');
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
