/** A card evening: one organiser, and a room full of phones. */
import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { inspect } from './support/inspect';
import { button, fromMenu, NEXT, playHand, playTogether } from './support/play';
import type { Server } from './support/server';
import { storeAsBefore, storedSample } from './support/stored';

test.use({ failingRequests: true });

const heading = (page: Page, name: string | RegExp) => page.getByRole('heading', { name });
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });
const choose = (page: Page, label: string) => page.locator('label').getByText(label, { exact: true }).click();
const idOf = (page: Page) => new URL(page.url()).hash.split('/')[2];

async function join(visit, id: string, name: string): Promise<Page> {
  const page = await visit(`#/e/${id}`);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await expect(page.getByText(`You are in, ${name}`)).toBeVisible();
  return page;
}

/** Plays a round at the table to which the phone moves by itself, and counts the hands that it is told it won. */
async function playRound(page: Page, hands: number) {
  await page.waitForURL(/#\/t\//);
  let won = 0;
  for (let hand = 0; hand < hands; hand++) {
    await playHand(page);
    const dialog = page.getByRole('dialog');
    if (/^(We|You) /.test(await dialog.getByRole('heading').innerText())) won += 1;
    await dialog.getByRole('button', { name: NEXT }).click();
  }
  await page.waitForURL(/#\/e\//);
  return won;
}

const standingsOn = (page: Page) =>
  page
    .locator('tbody[translate] tr')
    .evaluateAll((rows) =>
      rows.map((row) => [row.children[1].textContent, Number(row.children[2].textContent)]),
    );

async function organiserOf(server: Server, visit, plan: object): Promise<Page> {
  const { id, token } = await server.api('POST', 'evenings', plan);
  const page = await visit(`#/e/${id}/organiser/${token}`);
  await heading(page, 'Guests are arriving').waitFor();
  return page;
}

async function joinMany(server: Server, id: string, count: number) {
  for (let guest = 1; guest <= count; guest++) {
    const join = { type: 'join', name: `Sigríður ${guest}` };
    await server.api('POST', `evenings/${id}/requests`, join, String(guest).padStart(32, '0'));
  }
}

async function aboutGuest(organiser: Page, name: string, action: string) {
  await button(organiser, new RegExp(`^${name}`)).click();
  await organiser.getByRole('dialog').getByRole('button', { name: action }).click();
}

test('ten people play three rounds, through a late arrival, a drop-out, real cards and a restart', async ({
  visit,
  server,
}) => {
  test.slow();
  const HANDS = 2;
  const organiser = await visit('');
  await playTogether(organiser, 'A card evening');
  await organiser.getByLabel('Name of the evening').fill('Þorrablót');
  await organiser.getByLabel('Rounds').fill('3');
  await choose(organiser, String(HANDS));
  await choose(organiser, 'Some real cards');
  await inspect(organiser, 'evening-new');
  await button(organiser, 'Create the evening').click();
  await heading(organiser, 'Guests are arriving').waitFor();
  const id = idOf(organiser);

  const phones = new Map<string, Page>();
  for (const name of ['Þóra', 'Jón', '=1+1', 'Sigga', 'Óli', 'Gunna', 'Ari', 'Björk']) {
    phones.set(name, await join(visit, id, name));
  }
  await organiser.getByText('Add a guest who has no phone').click();
  await organiser.getByLabel("The guest's name").fill('Amma');
  await button(organiser, 'Add').click();
  await expect(organiser.getByText('Guests present: 9.')).toBeVisible();
  await inspect(organiser, 'evening-arriving');

  const sums = new Map<string, number>();
  const add = (name: string, points: number) => sums.set(name, (sums.get(name) ?? 0) + points);

  async function startRound(number: number) {
    await button(organiser, `Start round ${number}`).click();
    await expect(organiser.getByText('real cards').first()).toBeVisible();
    await expect(heading(organiser, `Round ${number} of 3`)).toHaveText(`Round ${number} of 3`);
    const { guests, rounds } = await server.api('GET', `evenings/${id}`);
    const seated = (areOnPhones: boolean): string[] =>
      rounds[0].tables
        .filter((table) => Boolean(table.id) === areOnPhones)
        .flatMap(({ seats }) => seats.flatMap(({ guest }) => (guest === null ? [] : [guests[guest].name])));
    return { onPhones: seated(true), withCards: seated(false) };
  }

  /** At the table with real cards, the first seat's side wins every hand. */
  async function finishRound({ onPhones, withCards }: Awaited<ReturnType<typeof startRound>>) {
    expect(withCards).toHaveLength(4);
    const scorer = phones.get(withCards.find((name) => phones.has(name)));
    for (let hand = 1; hand <= HANDS; hand++) {
      await heading(scorer, `Hand ${hand}`).waitFor();
      await scorer.locator('fieldset').getByRole('button', { name: withCards[0] }).click();
      // The loser who took fewer tricks leads next.
      if (hand < HANDS) await button(scorer, withCards[1]).click();
      withCards.forEach((name, seat) => add(name, seat % 2 ? 0 : 1));
    }
    await Promise.all(onPhones.map(async (name) => add(name, await playRound(phones.get(name), HANDS))));
  }

  const first = await startRound(1);
  const withPad = phones.get(first.withCards.find((name) => phones.has(name)));
  await heading(withPad, 'Hand 1').waitFor();
  await inspect(withPad, 'evening-real-cards');
  await inspect(organiser, 'evening-round');
  phones.set('Seinn', await join(visit, id, 'Seinn'));
  await expect(phones.get('Seinn').getByText('from the next round')).toBeVisible();
  await finishRound(first);

  const second = await startRound(2);
  expect([...second.onPhones, ...second.withCards]).toHaveLength(10);
  await phones.get(second.onPhones[0]).waitForURL(/#\/t\//);
  await server.kill();
  await expect(organiser.getByText('No connection')).toBeVisible();
  await server.start();
  await finishRound(second);

  const leaver = phones.get('Jón');
  await button(leaver, 'Leave the evening').click();
  await leaver.getByRole('dialog').getByRole('button', { name: 'Leave', exact: true }).click();
  await expect(organiser.getByText('Guests present: 9.')).toBeVisible();
  const third = await startRound(3);
  expect([...third.onPhones, ...third.withCards]).not.toContain('Jón');
  await finishRound(third);

  await heading(organiser, 'The evening is over').waitFor();
  const standings = await standingsOn(organiser);
  expect(Object.fromEntries(standings)).toEqual(Object.fromEntries(sums));
  expect(standings.map(([, points]) => points)).toEqual([...sums.values()].sort((one, other) => other - one));
  await expect(phones.get('Þóra').getByText(/You are number \d+/)).toBeVisible();
  await inspect(phones.get('Þóra'), 'evening-over');

  const saved = organiser.waitForEvent('download');
  await button(organiser, 'Download as CSV').click();
  const csv = readFileSync(await (await saved).path(), 'utf8');
  expect(csv.startsWith('\ufeff')).toBe(true);
  expect(csv).toContain(`,"Þóra",${sums.get('Þóra')},`);
  expect(csv).toContain(`,"'=1+1",${sums.get('=1+1')},`);

  await link(organiser, 'Page for a projector').click();
  await organiser.setViewportSize({ width: 1280, height: 720 });
  await expect.poll(() => standingsOn(organiser)).toEqual(standings);
  await inspect(organiser, 'evening-projector');
});

test('with the same cards, a watcher sees none, and a lost phone is replaced', async ({ visit, server }) => {
  const plan = { game: 'treikort', rounds: 2, hands: 3, same_cards: true, level: 'random' };
  const organiser = await organiserOf(server, visit, plan);
  const id = idOf(organiser);
  const [thora, jon] = [await join(visit, id, 'Þóra'), await join(visit, id, 'Jón')];
  await button(organiser, 'Start round 1').click();
  await expect(organiser.getByText('The same cards need at least 4 guests.')).toBeVisible();
  await organiser.keyboard.press('Escape');
  await joinMany(server, id, 2);
  await button(organiser, 'Start round 1').click();
  await thora.locator('[data-card]').first().waitFor();
  for (const name of ['Sigríður 1', 'Sigríður 2']) await aboutGuest(organiser, name, 'Let a bot play');
  await expect(button(thora, /^Round 1, table [12]$/)).toBeVisible();
  await expect(thora.getByText('Hand 1 of 3')).toBeVisible();
  await inspect(thora, 'evening-table', { table: true });
  await expect(button(thora, 'Take back')).toHaveCount(0);
  await fromMenu(thora, 'Rules');
  await expect(thora.getByText('play stops after 3 hands, whatever the score. Most titles')).toBeVisible();
  await inspect(thora, 'evening-rules');
  await thora.reload();

  const watcher = await visit(thora.url(), { language: 'is' });
  await expect(watcher.getByText('Önnur borð eiga eftir að spila þessi spil')).toBeVisible();
  await inspect(watcher, 'evening-sealed');

  await jon.close();
  const borrowed = await visit(`#/e/${id}`);
  await borrowed.getByText('Already on the list').click();
  await borrowed.getByLabel('Who are you?').selectOption('Jón');
  await button(borrowed, 'Ask for my place').click();
  await expect(organiser.getByText('Is this Jón on a new device?')).toBeVisible();
  await inspect(borrowed, 'evening-claim');
  await inspect(organiser, 'evening-claim-notice');
  await organiser.locator('.claims .primary').click();
  await borrowed.waitForURL(/#\/t\//);

  await Promise.all([playRound(thora, 3), playHandsUntilBack(borrowed)]);
  await heading(organiser, 'Round 1 of 2 is over').waitFor();
  await watcher.reload();
  await watcher.getByText('Gjöf 3 af 3').waitFor();

  await button(organiser, 'Start round 2').click();
  await thora.waitForURL(/#\/t\//);
  await thora.locator('[data-card]').first().waitFor();
  await button(organiser, 'End the round').click();
  await button(organiser, 'End it').click();
  await heading(thora, 'The evening is over').waitFor();
});

/** For a phone that may have missed a hand. */
async function playHandsUntilBack(page: Page) {
  for (let isLast = false; !isLast;) {
    await playHand(page);
    isLast = await button(page, 'Result').isVisible();
    await page.getByRole('dialog').getByRole('button', { name: NEXT }).click();
  }
}

test('the organiser runs an evening of real cards alone, and corrects a result', async ({
  visit,
  server,
}) => {
  const organiser = await organiserOf(server, visit, {
    game: 'alkort-two',
    rounds: 1,
    hands: 1,
    real_tables: 100,
  });
  await organiser.getByText('Add a guest who has no phone').click();
  for (const name of ['Afi', 'Amma']) {
    await organiser.getByLabel("The guest's name").pressSequentially(name);
    await organiser.keyboard.press('Enter');
    await button(organiser, `${name} no phone`).waitFor();
    await expect(organiser.getByLabel("The guest's name")).toHaveValue('');
  }
  await organiser.getByLabel("The guest's name").fill('amma');
  await button(organiser, 'Add').click();
  await expect(organiser.getByRole('alert')).toContainText('Amma is on the list already.');
  await button(organiser, 'Start round 1').click();
  await link(organiser, 'Result').click();
  await button(organiser, 'Afi').click();
  await button(organiser, 'No').click();
  await heading(organiser, 'Afi wins this round').waitFor();
  await link(organiser, 'Card evening').click();
  await expect
    .poll(() => standingsOn(organiser))
    .toEqual([
      ['Afi', 1],
      ['Amma', 0],
    ]);

  await button(organiser, 'Correct a result').click();
  await link(organiser, 'Result').click();
  await button(organiser, 'Correct hand 1').click();
  await button(organiser, 'Amma').click();
  await button(organiser, /^Stroka 6/).click();
  await expect(organiser.getByRole('dialog')).toHaveCount(0);
  await link(organiser, 'Card evening').click();
  await expect
    .poll(() => standingsOn(organiser))
    .toEqual([
      ['Amma', 6],
      ['Afi', 0],
    ]);

  const address = organiser.url();
  await button(organiser, 'Delete the evening').click();
  await button(organiser, 'Delete').click();
  await organiser.waitForURL(/#\/evenings$/);
  await organiser.goto(address);
  await heading(organiser, 'There is no such evening').waitFor();
});

test('a guest is offered the lesson, and stops listing an evening that was deleted', async ({
  visit,
  server,
}) => {
  const plan = { game: 'treikort', rounds: 1, hands: 3, title: 'Þorrablót' };
  const { id, token } = await server.api('POST', 'evenings', plan);
  const guest = await visit(`#/e/${id}`, { name: 'Jón' });
  await expect(link(guest, 'Learn in 5 minutes')).toHaveAttribute('href', `#/learn/treikort/1/then/e/${id}`);
  await button(guest, 'Join').click();
  await button(guest, 'Leave the evening').waitFor();
  await guest.goto(`${server.url}#/evenings`);
  await link(guest, /Þorrablót/).waitFor();
  await server.api('DELETE', `evenings/${id}`, undefined, token);
  await guest.reload();
  await heading(guest, 'Card evening').waitFor();
  await expect(link(guest, /Þorrablót/)).toBeHidden();
});

test('an evening that the browser stored is listed, and opens for its organiser', async ({
  visit,
  server,
}) => {
  const sample = JSON.parse(storedSample('evening-1.json'));
  const stored = sample['alkort.evening.ID'];
  const plan = { game: 'alkort', rounds: 1, hands: 1, token: stored.token };
  const { id } = await server.api('POST', 'evenings', plan);
  const page = await visit('');
  await storeAsBefore(page, { [`alkort.evening.${id}`]: stored });
  await playTogether(page, 'A card evening');
  await link(page, /^Spilakvöld/).click();
  await expect(page.getByText('Add a guest who has no phone')).toBeVisible();
});

test('a guest who is sent away and called back finds his table, and a namesake his place', async ({
  visit,
  server,
}) => {
  const organiser = await organiserOf(server, visit, { game: 'alkort', rounds: 2, hands: 1 });
  const id = idOf(organiser);
  const jon = await join(visit, id, 'Jón');
  await organiser.getByText('I am playing too').click();
  await organiser.getByLabel('Your name').fill('Þóra');
  await button(organiser, 'Join').click();
  await button(organiser, 'Start round 1').click();
  await jon.locator('[data-card]').first().waitFor();

  await aboutGuest(organiser, 'Jón', 'Has left');
  await expect(jon.getByText('You have left the evening, Jón.')).toBeVisible();
  await aboutGuest(organiser, 'Jón', 'Is back');
  await jon.waitForURL(/#\/t\//);
  await expect(button(jon, /^Round 1, table 1$/)).toBeVisible();
  expect(organiser.url(), 'the organiser is not moved').toContain('#/e/');

  const borrowed = await visit(`#/e/${id}`);
  await borrowed.getByLabel('Your name').fill('jón');
  await button(borrowed, 'Join').click();
  await heading(borrowed, 'Is that you?').waitFor();
  await inspect(borrowed, 'evening-namesake');
  await button(borrowed, 'Yes, that is me').click();
  await expect(organiser.getByText('Is this Jón on a new device?')).toBeVisible();
  await button(borrowed, 'Withdraw the request').click();
  await expect(organiser.getByText('Is this Jón on a new device?')).toBeHidden();

  await organiser.getByLabel('Close the door').check();
  await expect(borrowed.getByText('The organiser has closed the door')).toBeVisible();
  await button(organiser, 'Jón').click();
  await inspect(organiser, 'evening-guest');
  await organiser.getByRole('dialog').getByLabel("The guest's name").fill('Jón Ari');
  await button(organiser, 'Change the name').click();
  await aboutGuest(organiser, 'Jón Ari', 'Rests next round');
  await button(organiser, 'Jón Ari rests next').waitFor();
  await aboutGuest(organiser, 'Jón Ari', 'Remove for good');
  await heading(organiser, 'Remove Jón Ari?').waitFor();
  await button(organiser, 'Remove for good').click();
  await expect(jon.getByText('The organiser has removed you')).toBeVisible();
  await expect.poll(() => standingsOn(organiser)).toEqual([['Þóra', 0]]);
});

test('news reaches a guest on another screen, and the organiser at her table', async ({ visit, server }) => {
  const organiser = await organiserOf(server, visit, { game: 'alkort', rounds: 1, hands: 1 });
  const id = idOf(organiser);
  const jon = await join(visit, id, 'Jón');
  await jon.goto(`${server.url}#/rules/alkort`);
  await organiser.getByText('I am playing too').click();
  await organiser.getByLabel('Your name').fill('Þóra');
  await button(organiser, 'Join').click();
  await button(organiser, 'Start round 1').click();

  const news = jon.getByText('Round 1 has begun. You are at table 1.');
  await news.waitFor();
  await jon.reload();
  await news.waitFor();
  await inspect(jon, 'evening-news');
  for (const page of [jon, organiser]) {
    await button(page, 'Go to your table').click();
    await button(page, 'Round 1, table 1').waitFor();
  }
  await expect(news).toBeHidden();

  await server.api('POST', `evenings/${id}/requests`, { type: 'claim', guest: 0 }, 'f'.repeat(32));
  await organiser.getByText('Is this Jón on a new device?').waitFor();
  await inspect(organiser, 'evening-request-at-table', { table: true });
});

test('two phones that remove the same hand remove one, and it can be undone', async ({ visit, server }) => {
  const plan = { game: 'alkort-two', rounds: 1, hands: 6, real_tables: 100 };
  const { id, token } = await server.api('POST', 'evenings', plan);
  const ask = (request: object) => server.api('POST', `evenings/${id}/requests`, request, token);
  const [one, other] = [await join(visit, id, 'Afi'), await join(visit, id, 'Amma')];
  await ask({ type: 'start-round', round: 1 });
  const hands = ['N', 'S', 'S', 'N'].map((winner) => ({ winner }));
  await ask({ type: 'score', round: 1, table: 1, revision: 0, first_dealer: 'N', hands });

  for (const phone of [one, other]) await button(phone, 'Correct hand 2').click();
  await button(one, 'Remove this hand').click();
  await expect(other.getByRole('alert')).toContainText('Someone else has just changed this result.');
  await expect(button(other, 'Remove this hand')).toHaveCount(0);
  await button(other, 'Close').click();
  await heading(other, 'Hand 4').waitFor();
  await button(one, 'Undo').click();
  await heading(other, 'Hand 5').waitFor();

  await ask({ type: 'end-round', round: 1 });
  await expect(other.getByText('Only the organiser can change this result now.')).toBeVisible();
});

for (const [guests, width, height] of [
  [24, 1280, 720],
  [60, 1920, 1080],
  [200, 1920, 1080],
]) {
  test(`a projector seats and ranks all of ${guests} guests in large type`, async ({ visit, server }) => {
    await server.kill();
    await server.start(['--public-url', server.url]);
    const plan = { game: 'alkort', rounds: 2, hands: 1, real_tables: 100 };
    const { id, token } = await server.api('POST', 'evenings', plan);
    const ask = (request: object) => server.api('POST', `evenings/${id}/requests`, request, token);
    await joinMany(server, id, guests);
    const page = await visit(`#/e/${id}/screen`, {}, { viewport: { width, height } });

    /** Turns every page, and counts the names that are whole, on the screen and large enough. */
    async function legibleNames(picture: string) {
      const [next, seen] = [page.getByRole('button', { name: /show the next/ }), new Set<string>()];
      const pages = (await next.isVisible()) ? Number((await next.innerText()).split('/')[1]) : 1;
      const folder = process.env['SCREENSHOTS'];
      if (folder) await page.screenshot({ path: `${folder}/projector-${guests}-${picture}.png` });
      for (let turn = 0; turn < pages; turn++) {
        if (turn) await next.click();
        const names = await page.locator('.slide bdi').evaluateAll((all) => {
          const room = document.querySelector('.slide').getBoundingClientRect();
          const isLegible = (name: HTMLElement) => {
            const [box, cell] = [name, name.parentElement].map((each) => each.getBoundingClientRect());
            const isWhole = box.right <= cell.right && box.bottom <= Math.min(room.bottom, innerHeight);
            return isWhole && parseFloat(getComputedStyle(name).fontSize) >= 0.02 * innerHeight;
          };
          return all.filter(isLegible).map((name) => name.textContent);
        });
        for (const name of names) seen.add(name);
      }
      return seen.size;
    }

    await page.getByText('Scan the code').waitFor();
    expect(await legibleNames('arriving')).toBe(guests);
    await ask({ type: 'start-round', round: 1 });
    await page.getByRole('heading', { name: 'Table 1', exact: true }).waitFor();
    expect(await legibleNames('seating')).toBe(guests);
    await ask({
      type: 'score',
      round: 1,
      table: 1,
      revision: 0,
      first_dealer: 'N',
      hands: [{ winner: 'N' }],
    });
    await ask({ type: 'end-round', round: 1 });
    await page.getByText('Round 1 of 2 is over').waitFor();
    expect(await legibleNames('standings')).toBe(guests);
    await ask({ type: 'start-round', round: 2 });
    await page.getByRole('heading', { name: 'Table 1', exact: true }).waitFor();
  });
}
