/** Chromium, with features taken away as older browsers lack them. */
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { button, playable, playHand } from './support/play';
import { storedSample } from './support/stored';

async function reloadWith(page: Page, script: () => unknown) {
  await page.addInitScript(script);
  await page.reload();
}

test('a browser that is too old gets one sentence in each language', async ({ visit }) => {
  const page = await visit('');
  await expect(page.getByText('too old')).toBeHidden();
  await reloadWith(page, () => Reflect.deleteProperty(window, 'DecompressionStream'));
  await expect(page.locator('body')).toHaveText(
    /^This browser is too old.+Safari 16\.4.+\.\s+Þessi vafri.+Safari 16\.4.+\.$/,
    {
      useInnerText: true,
    },
  );
});

test('a browser without SIMD plays on the server', async ({ visit }) => {
  const page = await visit('');
  await reloadWith(page, () => (WebAssembly.validate = () => false));
  await button(page, 'Play Treikort').click();
  await playHand(page);
  expect(page.url()).not.toContain('#/t/solo-');
  expect(page.workers()).toEqual([]);
});

test('sound needs no userActivation, and comes back after the device has stopped it', async ({ visit }) => {
  const page = await visit('', { sound: true });
  await reloadWith(page, () => {
    Reflect.deleteProperty(Navigator.prototype, 'userActivation');
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      Object.assign(window, { sounding: this.context });
      start.call(this, when);
    };
  });
  await button(page, 'Play Treikort').click();
  await playHand(page);
  await page.evaluate('sounding.suspend().then(() => delete window.sounding)');
  await button(page, 'Next hand').click();
  await playable(page).first().waitFor();
  await playHand(page);
  expect(await page.evaluate('sounding.state')).toBe('running');
});

test('a link made by 0.1 opens, and is shared again', async ({ visit }) => {
  const page = await visit('');
  const link = new URL(storedSample('link-0.1.txt').trim(), page.url()).href;
  await page.goto(link);
  await button(page, 'Share').click();
  await expect(page.getByRole('link', { name: 'Þóra' })).toBeVisible();

  const friend = await visit(await page.getByLabel('Link to this match').inputValue());
  await expect(friend.getByRole('radio', { name: 'Þóra' })).toBeAttached();

  // One letter of the checksum is changed.
  await friend.goto(link.replace(/.(?=..\/1\/N$)/, (letter) => (letter === 'A' ? 'B' : 'A')));
  await expect(friend.getByRole('alert')).toHaveText('This link is not whole. Ask for it again.');
});

test('an Icelandic page has Icelandic dates, numbers and plurals', async ({ visit }) => {
  const rules = {
    alkort: { game: 'alkort', rules: {} },
    treikort: { game: 'treikort', rules: { rounds: 21 } },
  };
  const page = await visit('', { language: 'is', rules });
  await page.evaluate(() => {
    const match = { format: 1, token: 'any', game: 'alkort', updated: new Date(2026, 11, 26).getTime() };
    localStorage.setItem('alkort.table.saved', JSON.stringify(match));
  });
  await page.reload();
  await expect(page.getByRole('link', { name: /· 26\. des\. 00:00$/ })).toBeVisible();

  await button(page, 'Spila treikort').click();
  await button(page, 'Valmynd').click();
  await button(page, 'Reglur').click();
  await expect(page.getByRole('dialog').last()).toContainText(/21 umferð(?!ir)/);

  await page.goto(new URL(storedSample('link-0.1.txt').trim().replace(/N$/, 'S'), page.url()).href);
  await expect(page.locator('.mistake').first()).toContainText(/Væntir slagir: \d,\d með/);
});
