// The daily deals and challenges by link, on a narrow phone whose host has gone away.
import { deflateSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { lookUp } from './support/hurry';
import { inspect } from './support/inspect';
import { button, cardsOf, NEXT, open, playable, playHand } from './support/play';
import { sampleRecord } from './support/server';
import { expect, type Site, test } from './support/site';
import { addFile, storedSample } from './support/stored';

// The page looks for a new version now and then, and finds no host.
test.use({ failingRequests: true });

const NARROW = { viewport: { width: 320, height: 568 } };

/** Anna's challenge with the Alkort deals of 1 January 2027, and Bjarni's answer. */
const [CHALLENGE, ANSWER] = storedSample('challenge-format-1.txt').trim().split('\n');
/** An export from Anna's device, with those deals played. */
const ANNAS_DEVICE = storedSample('deals-format-1.json');

const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name, exact: true });
const scores = (page: Page) => page.locator('summary span').allTextContents();

/** Stops the host, once each of the browsers has the whole app. */
async function goOffline(site: Site, ...pages: Page[]) {
  for (const page of pages) {
    await page.getByText(/Ready for offline use|Tilbúið til notkunar án nets/).waitFor({ timeout: 90_000 });
  }
  site.stop();
}

async function setDate(page: Page, date: string) {
  await page.addInitScript(fakeNow, `${date}T12:00`);
  await page.reload();
}

/** Tabs to the control, and presses it. */
async function press(page: Page, control: ReturnType<Page['locator']>) {
  await control.waitFor();
  for (let tabs = 0; tabs < 40 && !(await control.evaluate((it) => it.matches(':focus'))); tabs++) {
    await page.keyboard.press('Tab');
  }
  await expect(control).toBeFocused();
  await lookUp(page);
  await page.keyboard.press('Enter');
}

/** Presses Enter on the card that is given the focus, or the next that can be played. */
async function playHandByKeyboard(page: Page) {
  for (;;) {
    await page.locator('dialog').or(playable(page)).first().waitFor();
    await lookUp(page);
    if (await page.getByRole('dialog').isVisible()) return;
    const held = await page.locator('[data-card]').count();
    if (held > 1) {
      await expect(page.locator('[data-card]:focus')).toBeVisible();
      while (await page.locator('[aria-disabled="true"]:focus').count())
        await page.keyboard.press('ArrowRight');
      await page.keyboard.press('Enter');
    }
    await expect(page.locator('[data-card]')).not.toHaveCount(held);
  }
}

test('a day’s deals are played once, by keyboard and offline, and make a streak', async ({ visit, site }) => {
  const page = await visit(site.url, {}, NARROW);
  await goOffline(site, page);
  await addFile(page, ANNAS_DEVICE);
  await open(page, '#/');
  await setDate(page, '2027-01-02');
  await press(page, link(page, 'Today 0 of 3 done · Streak: 1 day'));
  await press(page, page.getByText('Other days'));
  await expect(page.getByText('Streak: 1 day')).toBeVisible();
  await expect(page.getByRole('radio', { name: 'Jan 3', exact: true })).toBeDisabled();
  await press(page, button(page, 'Play Treikort'));

  for (let hand = 1; hand <= 5; hand++) {
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Hand ${hand} of 5`);
    await expect(button(page, /Hint|Take back/)).toHaveCount(0);
    await playHandByKeyboard(page);
    await expect(page.getByRole('dialog')).toContainText(
      /The first difference is in trick \d|the same cards/,
    );
    if (hand === 1) await inspect(page, 'daily-hand');
    await press(page, button(page, NEXT));
  }
  await expect(page.getByText(/^You \d+, Expert \d+\.$/)).toBeVisible();
  await press(page, page.locator('summary').first());
  await inspect(page, 'daily-result');
  await page.locator('summary').nth(3).click();
  const review = await link(page, 'Review hand 4').evaluate((it: HTMLAnchorElement) => it.href);
  expect(review.length).toBeLessThan(1000);

  await press(page, button(page, 'Share the result'));
  await expect(page.getByLabel('Your result')).toHaveValue(
    /^Daily deals: Treikort · Jan 2\n[🔼🔻🟰]{5} [+−]\d+ against Expert\nStreak: 2 days\nhttp\S+#\/daily\/2027-01-02$/u,
  );
  await page.keyboard.press('Escape');
  await press(page, link(page, 'Today'));
  await page.getByText('Other days').click();
  await expect(link(page, 'Treikort: Result')).toBeVisible();
  await expect(button(page, 'Play Treikort')).toHaveCount(0);
  await page.getByRole('radio', { name: 'Jan 2, one game finished' }).press('ArrowLeft');
  await expect(link(page, 'Alkort: Result')).toBeVisible();
  await inspect(page, 'daily');

  await setDate(page, '2027-01-04');
  await button(page, 'Play Treikort').waitFor();
  await expect(page.getByText(/^Streak/)).toHaveCount(0);
  await page.goto(review);
  await expect(page).toHaveTitle(/hand 4/);
  await page.keyboard.press('Escape');
  await link(page, 'Back').click();
  await expect(page.getByText(/^You \d+, Expert \d+\.$/)).toBeVisible();
});

test('a past day resumes, also in a second tab, where no card is taken back', async ({ visit, site }) => {
  const page = await visit(site.url, { language: 'is' }, NARROW);
  await goOffline(site, page);
  await link(page, /^Í dag/).click();
  await page.getByText('Aðrir dagar').click();
  await button(page, 'Fyrri mánuður').click();
  await inspect(page, 'daily-is');
  await button(page, 'Spila treikort').click();
  await playable(page).first().waitFor();
  await inspect(page, 'daily-table', { table: true });

  const other = await page.context().newPage();
  await other.goto(page.url());
  await playable(other).first().waitFor();
  await playable(page).first().click();
  await expect(page.locator('[data-card]')).toHaveCount(8);
  const hand = await cardsOf(page);
  // The other tab follows, so it cannot play that turn a second time.
  await expect.poll(() => cardsOf(other)).toEqual(hand);
  await page.reload();
  await expect.poll(() => cardsOf(page)).toEqual(hand);
});

test('a friend plays a challenge offline, and sends the result back', async ({ visit, site }) => {
  const anna = await visit(site.url, {}, NARROW);
  const friend = await visit(site.url, { language: 'is', name: 'Þórður' }, NARROW);
  await goOffline(site, anna, friend);
  await addFile(anna, ANNAS_DEVICE);
  await setDate(anna, '2027-01-01');
  await open(anna, '#/daily');
  await press(anna, link(anna, 'Alkort: Result'));
  await press(anna, button(anna, 'Challenge a friend'));
  await anna.getByLabel('Your name').fill('Anna <b>');
  await press(anna, button(anna, 'Make the link'));
  const challenge = await anna.getByLabel('Link to send').inputValue();

  await friend.goto(`${challenge}).`);
  await expect(friend.getByText('Anna <b> hefur spilað fimm gjafir.')).toBeVisible();
  await expect(friend.locator('.chip, summary')).toHaveCount(0);
  await inspect(friend, 'challenge');
  await press(friend, button(friend, 'Spila gjafirnar fimm'));
  for (let hand = 1; hand <= 5; hand++) {
    await expect(friend.getByRole('heading', { level: 1 })).toHaveText(`Gjöf ${hand} af 5`);
    // Anna always played her strongest card.
    await playable(friend).last().click();
    await playHand(friend);
    await expect(friend.getByRole('dialog')).not.toContainText('Anna');
    await button(friend, NEXT).click();
  }
  await press(friend, friend.locator('summary').first());
  await expect(friend.getByRole('columnheader', { name: /^Anna <b>/ })).toBeVisible();
  await expect(friend.locator('details[open]')).toContainText('Fyrsti munurinn er í 1. slag');
  await inspect(friend, 'challenge-result');
  await press(friend, button(friend, 'Senda úrslitin: Anna <b>'));
  await press(friend, button(friend, 'Búa til tengil'));
  const answer = await friend.getByLabel('Tengill til að senda').inputValue();
  await inspect(friend, 'challenge-answer');
  expect(answer.length).toBeLessThan(1000);

  await anna.goto(answer);
  await expect(anna.getByRole('radio', { name: 'Þórður' })).toBeChecked();
  const turnedRound = (await scores(friend)).map((score) => score.split(' ').reverse().join(' '));
  expect(await scores(anna)).toEqual(turnedRound);
});

test('links of format 1 open, and a cut or altered one is refused with the cause', async ({
  visit,
  site,
}) => {
  const page = await visit(site.url + ANSWER, {}, NARROW);
  await button(page, 'I am Anna: show the result').click();
  await expect(page.getByText('You 20, Bjarni 23.')).toBeVisible();

  await open(page, CHALLENGE.slice(0, -1));
  await expect(page.getByRole('alert')).toContainText('The end of this link is missing');
  await open(page, CHALLENGE.slice(0, 100) + [...CHALLENGE.slice(100)].reverse().join(''));
  await expect(page.getByRole('alert')).toContainText('has been altered');
  await open(page, CHALLENGE);
  await expect(page.getByRole('heading', { name: 'Alkort · Jan 1' })).toBeVisible();

  // An import of the finished set is not lost behind the set that has only just been begun here.
  await button(page, 'Play the five deals').click();
  await playable(page).first().waitFor();
  await addFile(page, ANNAS_DEVICE);
  await open(page, ANSWER);
  await expect(page.getByText('You 20, Bjarni 23.')).toBeVisible();
});

test('fresh deals differ each time, and a browser without WebAssembly is told', async ({ visit, site }) => {
  const page = await visit(`${site.plainHttpUrl}#/challenges`);
  for (const count of [1, 2]) {
    await button(page, 'Five of Treikort').click();
    await link(page, 'Back').click();
    await expect(link(page, /^Treikort · .*: Hand 1 of 5$/)).toHaveCount(count);
  }
  await page.addInitScript('delete window.WebAssembly');
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('WebAssembly');
});

test('one hand of a long match has a link of under 1,000 characters', async ({ visit, site }) => {
  const packed = deflateSync(sampleRecord('alkort-traditional-match-1')).toString('base64url');
  const page = await visit(`${site.plainHttpUrl}#/record/${packed}/12/S`);
  await page.locator('[data-card]').first().waitFor();
  const hand = await cardsOf(page);
  await button(page, 'Share').click();
  const short = await page.getByLabel('Link to this hand').inputValue();
  expect(short.length).toBeLessThan(1000);
  await page.goto(short);
  await expect(page).toHaveTitle(/hand 12 /);
  await button(page, 'Share').click();
  await expect(page.getByLabel('Link to this hand')).toHaveValue(short);
  await expect(page.getByRole('link', { name: 'Result' })).toHaveCount(0);
  await expect.poll(() => cardsOf(page)).toEqual(hand);
});

test('so has the last hand of Treikort, with the hands that count toward a Pope', async ({ visit, site }) => {
  const page = await visit(site.plainHttpUrl + storedSample('link-0.2.txt').trim());
  const hand = 'QC 2S KD AD JD 6D 8C 8D 7C'.split(' ');
  await expect.poll(() => cardsOf(page)).toEqual(expect.arrayContaining(hand));
  const towardPope = page.getByRole('img', { name: /tricks that make a Pope/ });
  await expect(towardPope).toHaveCount(3);
  const standing = await towardPope.allTextContents();
  await button(page, 'Share').click();
  const short = await page.getByLabel('Link to this hand').inputValue();
  expect(short.length).toBeLessThan(1000);
  await page.goto('about:blank');
  await page.goto(short);
  await expect(page).toHaveTitle(/hand 9 /);
  await expect(towardPope).toHaveText(standing);
  await expect.poll(() => cardsOf(page)).toEqual(expect.arrayContaining(hand));
});

/** Playwright's own clock also changes the times of events, by which the page tells two presses apart. */
function fakeNow(now: string) {
  const construct = (real: DateConstructor, args: unknown[]) =>
    Reflect.construct(real, args.length ? args : [now]);
  window.Date = new Proxy(Date, { construct });
}
