/** The static site as an app: installing it, and the way to live play. */
import type { Page } from '@playwright/test';
import { inspect } from './support/inspect';
import { button, playable, playTogether } from './support/play';
import { expect, readyOffline, test } from './support/site';

test('without a server, the page says what live play needs', async ({ visit, site }) => {
  const page = await visit(site.url);
  await button(page, 'Play together').first().click();
  await expect(page.getByRole('dialog')).toContainText('needs a server: run “alkort --lan”');
  await expect(page.getByRole('dialog').getByRole('link', { name: /^On this device/ })).toBeVisible();
  await inspect(page, 'no-server');
  expect(site.requests.filter(({ path }) => path.includes('api/'))).toEqual([]);
});

test('the site opens with the end of a sentence stuck to its address', async ({ page, site }) => {
  for (const ending of [')', ').', '%20']) {
    await page.goto(site.url + ending, { waitUntil: 'commit' });
    await expect(button(page, 'Play Alkort')).toBeVisible();
    expect(page.url()).toBe(site.url);
  }
  await page.goto(`${site.url}nothing.`);
  await expect(page.getByText('There is nothing at this address.')).toBeVisible();
});

test('with a server, online play goes on there', async ({ page, site, server }) => {
  await page.goto(site.write('--server', server.url).url);
  await expect(readyOffline(page)).toBeVisible();
  await page.context().setOffline(true);
  await button(page, 'Play together').last().click();
  await expect(page.getByRole('dialog')).toContainText('needs a connection');
  await button(page, 'Close').click();
  await page.context().setOffline(false);

  await playTogether(page, 'Online', 'last');
  await page.getByLabel('Your name').fill('Þóra');
  await button(page, 'Make a table').click();
  await expect(page.getByText('Waiting for 2 more players.')).toBeVisible();
  expect(page.url()).toContain(`${server.url}#/t/`);
});

test('Chromium finds the app installable, and its offer becomes a quiet button', async ({ visit, site }) => {
  const page = await visit(site.url);
  await expect(readyOffline(page)).toBeVisible();
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  // A private window makes no offer of its own.
  await page.evaluate(() => {
    const prompt = () => (document.title = 'prompted');
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await inspect(page, 'install');
  await button(page, 'Install the app').click();
  await expect(page).toHaveTitle('prompted');
  await expect(button(page, 'Install the app')).toBeHidden();
});

test('an iPhone is told how to install, until it has', async ({ visit, site }) => {
  const page = await visit(site.url, { language: 'is' }, { hasTouch: true });
  await page.addInitScript(() => Object.assign(navigator, { standalone: location.search === '?installed' }));
  await page.reload();
  await button(page, 'Setja upp appið').click();
  await expect(page.getByRole('dialog')).toContainText('Bæta á heimaskjá');
  await inspect(page, 'install-ios');

  await page.goto(`${site.url}?installed`);
  await expect(button(page, 'Spila alkort')).toBeVisible();
  await expect(button(page, 'Setja upp appið')).toBeHidden();
});

const NOTCHED = [
  { size: { width: 390, height: 844 }, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
  { size: { width: 740, height: 360 }, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
];

/** The controls that the notch or the home bar would cover, however the page is scrolled. */
const coveredControls = (page: Page, insets: (typeof NOTCHED)[number]['insets']) =>
  page.evaluate(async ({ top, right, bottom, left }) => {
    await Promise.allSettled(document.getAnimations().map(({ finished }) => finished));
    const dialog = document.querySelector('dialog');
    const height = dialog ? innerHeight : document.documentElement.scrollHeight;
    const isCovered = (control: Element) => {
      const box = control.getBoundingClientRect();
      const isOutside = box.top < top || box.left < left || box.right > innerWidth - right;
      return box.width > 0 && (isOutside || box.bottom > height - bottom);
    };
    const controls = dialog ? [dialog] : [...document.querySelectorAll('a, button')];
    return controls.filter(isCovered).map((control) => control.textContent);
  }, insets);

for (const { size, insets } of NOTCHED) {
  test(`an installed app at ${size.width} px avoids the notch, and has a way back`, async ({ visit }) => {
    const page = await visit('', {}, { viewport: size });
    await (await page.context().newCDPSession(page)).send('Emulation.setSafeAreaInsetsOverride', { insets });
    const home = page.url();
    await button(page, 'Play Alkort').waitFor();
    expect.soft(await coveredControls(page, insets), 'first screen').toEqual([]);

    for (const path of [
      'rules/alkort',
      'learn',
      'learn/alkort',
      'puzzles',
      'puzzles/daily',
      'import',
      'record/x',
    ]) {
      await page.goto(`${home}#/${path}`);
      await page.reload();
      await expect(page.getByRole('link', { name: /^(Home|Back|Learn)$/ }), path).toBeVisible();
      expect.soft(await coveredControls(page, insets), path).toEqual([]);
    }

    await page.goto(`${home}#/`);
    await button(page, 'Play Alkort').click();
    await playable(page).first().waitFor();
    expect.soft(await coveredControls(page, insets), 'table').toEqual([]);
    await button(page, 'Menu').click();
    await expect(page.getByRole('link', { name: 'Finish later' })).toBeVisible();
    await button(page, 'Rules').click();
    expect.soft(await coveredControls(page, insets), 'a long dialog').toEqual([]);
  });
}
