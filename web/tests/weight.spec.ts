/** The bytes that a host sends to Chromium, if it compresses only text: `npx playwright test weight` prints the published figures. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { button, playable } from './support/play';
import { expect, readyOffline, type Site, test } from './support/site';

function expectSentUnder(limit: number, what: string, { requests }: Site) {
  const bytes = requests.reduce((sum, { bytes }) => sum + bytes, 0);
  console.log(`${what}: ${(bytes / 1000).toFixed(0)} KB in ${requests.length} requests`);
  expect.soft(bytes, what).toBeLessThan(limit);
}

test.beforeEach(({ site }) => void (site.isThrifty = true));

for (const [locale, play] of [
  ['en', 'Play Alkort'],
  ['is', 'Spila alkort'],
]) {
  test.describe(() => {
    test.use({ locale });

    test(`the first screen and the first hand are light (${locale})`, async ({ page, site }) => {
      // Or the downloads for later would be counted.
      rmSync(join(site.folder, 'service-worker.js'));
      await page.goto(site.url, { waitUntil: 'networkidle' });
      await button(page, play).waitFor();
      expect(await page.evaluate(async () => [...(await document.fonts.ready)][0].status)).toBe('loaded');
      expectSentUnder(150_000, `first screen (${locale})`, site);

      await button(page, play).click();
      await playable(page).first().waitFor();
      expectSentUnder(750_000, `first hand against regular (${locale})`, site);
    });
  });
}

test('everything for offline use is light', async ({ page, site }) => {
  await page.goto(site.url);
  await expect(readyOffline(page)).toBeVisible();
  expectSentUnder(2_500_000, 'everything for offline use', site);
});
