import type { Route } from '@playwright/test';

/** Lets a request arrive, and loses its answer. Only the browser knows the name alkort.test. */
export async function loseAnswer(route: Route) {
  const url = new URL(route.request().url());
  const headers = { ...route.request().headers(), 'x-forwarded-host': url.host };
  url.hostname = '127.0.0.1';
  await route.fetch({ url: url.href, headers });
  await route.abort();
}
