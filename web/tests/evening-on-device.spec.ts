/** A card evening with no server: the static site, offline. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { inspect } from './support/inspect';
import { button, open, playTogether } from './support/play';
import { expect, readyOffline, test } from './support/site';
import { addFile, exported, storedSample } from './support/stored';

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const points = (page: Page) => page.locator('tbody[translate] b');

test('an organiser holds an evening offline, with a projector, and takes it to another device', async ({
  page,
  site,
  context,
  browser,
}) => {
  await page.goto(site.url);
  await expect(readyOffline(page)).toBeVisible();
  await context.setOffline(true);
  await page.reload();
  await playTogether(page, 'A card evening');
  await page.getByLabel('Name of the evening').fill('Þorrablót');
  await page.getByLabel('Rounds').fill('2');
  await page.locator('label').getByText('1', { exact: true }).click();
  await button(page, 'Create the evening').click();
  for (const name of ['Afi', 'Amma', 'Ari', 'Björk', 'Jan 2']) {
    await page.getByLabel("The guest's name").pressSequentially(name);
    await page.keyboard.press('Enter');
    await button(page, name).waitFor();
  }
  const opening = context.waitForEvent('page');
  await link(page, 'Page for a projector').click();
  const wall = await opening;
  await wall.getByText('Björk').waitFor();

  await button(page, 'Start round 1').click();
  await expect(wall.locator('section').filter({ hasText: 'Resting' })).toContainText('Afi');
  await inspect(page, 'evening-on-device');
  await link(page, 'Result').click();
  await button(page, /Jan 2/).click();
  await page.getByRole('heading', { name: /win this round/ }).waitFor();
  await link(page, 'Card evening').click();
  await page.reload();
  const standings = ['1', '1', '0', '0', '0.5'];
  await expect(points(page)).toHaveText(standings);
  await wall.getByText('Round 1 of 2 is over').waitFor();

  const saved = page.waitForEvent('download');
  await button(page, 'Download as CSV').click();
  const csv = readFileSync(await (await saved).path(), 'utf8');
  expect(csv).toMatch(/^\ufeff"place".*1,"'Jan 2",1,1,1,1\r\n.*5,"Afi",0.5,0,0,0.5\r\n$/s);

  const other = await browser.newPage();
  await other.goto(site.url);
  await addFile(other, await exported(page));
  await open(other, '#/evenings');
  await link(other, /^Þorrablót/).click();
  await expect(points(other)).toHaveText(standings);
  await button(other, 'Delete the evening').click();
  await button(other, 'Delete').click();
  await other.waitForURL(/#\/evenings$/);
  const { logs, evenings } = JSON.parse(await exported(other));
  expect([logs, evenings]).toEqual([{}, {}]);
  await other.close();
});

test('an exported evening opens, and goes on', async ({ page, site }) => {
  await page.goto(site.url);
  await addFile(page, storedSample('device-evening-2.json'));
  await open(page, '#/evenings');
  await link(page, /^Þorrablót/).click();
  await button(page, 'Start round 2').click();
  await expect(page.getByText('Resting: Amma')).toBeVisible();
  await expect(points(page)).toHaveText(['1', '1', '0', '0', '0.5']);
});
