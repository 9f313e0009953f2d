import { expect, type Page, type Route } from '@playwright/test';

const PROBE = 'icon.svg?probe';

/** Like `page.route`, which resolves before a busy page has heard of it, so that a request can slip past. */
export async function intercept(page: Page, ...route: Parameters<Page['route']>) {
  await page.route(...route);
  await page.route(
    ({ href }) => href.endsWith(PROBE),
    (probe) => probe.fulfill({ status: 202 }),
  );
  await expect.poll(() => page.evaluate(async (url) => (await fetch(url)).status, PROBE)).toBe(202);
}

/** Lets a request arrive, and loses its answer. Only the browser knows the name alkort.test. */
export async function loseAnswer(route: Route) {
  const url = new URL(route.request().url());
  const headers = { ...route.request().headers(), 'x-forwarded-host': url.host };
  url.hostname = '127.0.0.1';
  await route.fetch({ url: url.href, headers });
  await route.abort();
}
