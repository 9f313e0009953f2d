import { expect, test } from './support/fixtures';
import { lookUp } from './support/hurry';
import {
  button,
  caption,
  cardsOf,
  log,
  NEXT,
  playable,
  playHand,
  playMatch,
  REMATCH,
  unfold,
} from './support/play';
import { sampleRecord } from './support/server';

const SHORT_MATCHES = [
  { family: 0, set: 'Standard', length: ['Points to win', '2'], title: 'Alkort' },
  { family: 0, set: 'Traditional', length: ['Points to win', '2'], title: 'Traditional Alkort' },
  { family: 0, set: 'For two', length: ['Points to win', '2'], title: 'Alkort for two' },
  { family: 1, set: 'Standard', length: ['Rounds of three hands', '1'], title: 'Treikort' },
  { family: 1, set: 'Traditional', length: ['Rounds of three hands', '1'], title: 'Traditional Treikort' },
];

for (const { family, set, length, title } of SHORT_MATCHES) {
  test(`a whole match of ${title} by clicking`, async ({ visit }) => {
    const page = await visit('');
    await button(page, 'Options').nth(family).click();
    await page.getByRole('radio', { name: set }).check();
    await unfold(page, 'House rules');
    await page.getByLabel(length[0]).fill(length[1]);
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Play / })
      .click();
    await expect(page).toHaveTitle(`● Your turn · ${title}`);
    await playMatch(page);
    await expect(page.getByRole('heading', { name: /wins? the match/ })).toBeVisible();

    const finished = page.url();
    await button(page, 'Rematch').click();
    await expect(page).toHaveTitle(`● Your turn · ${title}`);
    expect(page.url()).not.toBe(finished);
  });
}

test('a whole match by keyboard, told to a screen reader', async ({ visit }) => {
  const page = await visit('', {
    rules: { alkort: { game: 'alkort', rules: { target: 2 } }, treikort: { game: 'treikort', rules: {} } },
  });
  const focused = page.locator(':focus');
  await button(page, 'Play Alkort').waitFor();
  do await page.keyboard.press('Tab');
  while ((await focused.textContent()) !== 'Play Alkort');
  await page.keyboard.press('Enter');

  await expect(focused).toHaveAttribute('data-card');
  await expect(log(page)).toContainText('The lot falls on');
  await expect(log(page)).toContainText(/You show \w+ of \w+\./);
  for (;;) {
    await page.locator('dialog :focus, [role="toolbar"]:has([aria-disabled="false"]) :focus').waitFor();
    const label = (await focused.textContent())?.trim() ?? '';
    if (REMATCH.test(label)) break;
    if (NEXT.test(label)) {
      await expect(log(page)).toContainText(/takes? the trick\. (\w+ of \w+|A led seven)/);
      await lookUp(page);
      await page.keyboard.press('Enter');
      continue;
    }
    await expect(log(page).locator('p').last()).toHaveText(/^Your (turn|lead)\./);
    do await page.keyboard.press('ArrowRight');
    while ((await focused.getAttribute('aria-disabled')) === 'true');
    const [name] = (await focused.getAttribute('aria-label'))?.split(',') ?? [];
    await page.keyboard.press('Enter');
    await expect(log(page)).toContainText(`You play ${name}.`);
  }
  await expect(page.getByRole('heading', { name: /win the match/ })).toBeVisible();
});

test('a finger selects before it plays, and a barred seven says why', async ({ visit, server }) => {
  const page = await visit(
    await server.practice(sampleRecord('alkort-not-begun'), 'E'),
    {},
    { hasTouch: true },
  );
  const tap = (card: string) => page.locator(`[data-card="${card}"]`).tap({ force: true });
  await playable(page).first().waitFor();
  const dealt = await cardsOf(page);
  expect(dealt).toEqual(['KD', 'AD', 'KS', 'JH', 'JS', '8C', '7H', '7S', '2C']);

  await expect(button(page, 'Take back')).toBeDisabled();
  await lookUp(page);
  await tap('7H');
  await expect(caption(page)).toHaveText('You cannot lead a seven until you have won a trick.');
  await tap('AD');
  await tap('KD');
  await expect(button(page, 'Play king of diamonds')).toBeVisible();
  expect(await cardsOf(page)).toEqual(dealt);
  await tap('KD');
  await expect(log(page)).toContainText('You take the trick. king of diamonds ranks above');

  await button(page, 'Take back').tap();
  await expect.poll(() => cardsOf(page)).toEqual(dealt);
});

test('a double click plays one card', async ({ visit, server }) => {
  const page = await visit(await server.practice(sampleRecord('alkort-not-begun'), 'E'));
  await playable(page).first().dblclick({ delay: 150 });
  await expect(caption(page)).toHaveText('Your lead.');
  await expect(log(page).getByText('You play')).toHaveCount(1);
});

test('a trick stays on the table with its winner marked', async ({ visit, server }) => {
  const page = await visit(await server.practice(sampleRecord('alkort-mid-trick'), 'W'), { speed: 'tap' });
  await playable(page).first().click();
  await button(page, 'Continue').waitFor();
  const cloth = page.getByRole('region', { name: 'The table' });
  await expect(cloth.getByRole('img', { name: /: \w+ of / })).toHaveCount(4);
  await expect(cloth.getByRole('img', { name: /, winning$/ })).toHaveCount(1);
});

test('while the others play, the caption keeps up with the cards', async ({ visit, server }) => {
  const page = await visit(await server.practice(sampleRecord('alkort-not-begun'), 'E'), { speed: 'normal' });
  await playable(page).first().waitFor();
  await page.evaluate(() => {
    const line = document.querySelector('.caption') as HTMLElement;
    const seen = () => (document.body.dataset.captions += `${line.textContent}\n`);
    new MutationObserver(seen).observe(line, { subtree: true, childList: true, characterData: true });
  });
  await page.locator('[data-card="KD"]').click();
  await expect(log(page)).toContainText('You take the trick.');
  const captions = await page.locator('body').getAttribute('data-captions');
  expect(captions).toContain('Puffin to play. You are winning with K.');
  expect(captions).not.toContain('to lead');
});

test('the Pope takes his tribute', async ({ visit, server }) => {
  const page = await visit(await server.practice(sampleRecord('treikort-awaiting-tribute'), 'N'));
  await button(page, 'Take from Raven').click();
  await expect(log(page)).toContainText('Tribute: Raven hands you queen of clubs.');
  await page.reload();
  await expect(caption(page)).toHaveText('Choose a card to give Raven in return.');
  await page.locator('[data-card="6D"]').click();
  await expect(caption(page)).toHaveText('Choose a card to give Puffin in return.');
  await page.locator('[data-card="6C"]').click();
  await expect(log(page)).toContainText('You give Puffin 6 of clubs in return.');
  expect(await cardsOf(page)).toEqual(['QC', '2H', '4C', '9H', 'AH', 'AS', 'JH', '7C', '7H']);
});

for (const [seat, other, highest, seven] of [
  ['E', 'Puffin', 'queen of clubs', '7 of diamonds'],
  ['S', 'Raven', '2 of spades', '7 of clubs'],
]) {
  test(`${seat} pays the tribute, and sees only his own part of it`, async ({ visit, server }) => {
    const page = await visit(await server.practice(sampleRecord('treikort-awaiting-tribute'), seat));
    await expect(log(page)).toContainText(
      new RegExp(`you must hand the Pope your (highest card, ${highest}|${seven})`),
    );
    await expect(log(page)).toContainText(/The Pope gives you \w+ of \w+ in return/);
    await expect(log(page)).toContainText(`The Pope gives ${other} a card in return.`);
  });
}

test('a Pope who falls short loses his title', async ({ visit, server }) => {
  const page = await visit(
    await server.practice(sampleRecord('treikort-pope-deposed'), 'E', { hand: 6, moves: 24 }),
  );
  await playHand(page);
  await expect(page.getByRole('heading', { name: 'You are Pope no more' })).toBeVisible();
  await page.getByRole('link', { name: 'Finish later' }).click();
  await page.getByRole('link', { name: /Treikort Hand 7/ }).click();
  await expect(button(page, /^Round 3 of 3/)).toBeVisible();
});

test('a match in Icelandic', async ({ visit }) => {
  const page = await visit('', {
    rules: {
      alkort: { game: 'alkort-traditional', rules: { target: 1 } },
      treikort: { game: 'treikort', rules: {} },
    },
  });
  await button(page, 'Íslenska').click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'is');
  await button(page, 'Spila alkort').click();
  await playMatch(page);
  await expect(log(page)).toContainText(/Þú lætur (laufa|tígul|hjarta|spaða)\p{L}+\./u);
  await expect(page.getByRole('heading', { name: /leikinn/ })).toBeVisible();
});
