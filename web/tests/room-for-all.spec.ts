// Nothing on the table covers anything else, in any phase, size or language.
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { lookUp } from './support/hurry';
import { button, playable } from './support/play';
import { sampleRecord } from './support/server';

const SCREENS = [
  [320, 568, 16],
  [360, 740, 24],
  [360, 740, 32],
  [667, 331, 16],
  [667, 331, 32],
  [568, 320, 16],
  [1440, 900, 32],
];

/** South holds nothing as high as a six, so he may draw from the stock. */
const WEAK = `game = "alkort-traditional"
[[hand]]
dealer = "E"
N = "KD 9H AD JC 6H 8H 7D 4D 2C"
E = "2H 8S AC JH 6S 8C QD 3H 2D"
S = "7S KC KH QS QH 9C 4H 3S 2S"
W = "4C AS JS 6D 8D 7H KS 9S 3C"
stock = "9D AH JD 6C 7C QC 4S 3D"`;

const PHASES = [
  { name: 'the first lead', record: sampleRecord('alkort-not-begun'), seat: 'E' },
  { name: 'a trick', record: sampleRecord('alkort-mid-trick'), seat: 'W' },
  { name: 'a decided hand', record: sampleRecord('alkort-match-2'), seat: 'N', from: { hand: 3, moves: 36 } },
  { name: 'the stock', record: WEAK, seat: 'S' },
  { name: 'shown cards', record: `${WEAK}\nmoves = "pass, 2S 3C 2C"`, seat: 'E' },
  { name: 'the tribute', record: sampleRecord('treikort-awaiting-tribute'), seat: 'N' },
  { name: 'giving back', record: sampleRecord('treikort-awaiting-tribute'), seat: 'N', takes: true },
];

/** Each pair of things that overlap, and each thing that leaves the screen. */
const clashes = (page: Page) =>
  page.evaluate(() => {
    const things = [
      ...document.querySelectorAll(
        'main :is(header button, .seat > *, .mine > *, .stock > *, .laid, .choices button, .caption, .hand)',
      ),
    ].map((thing) => ({ thing, box: thing.getBoundingClientRect() }));
    const nameOf = ({ className, textContent }: Element) =>
      `${className} ${textContent?.trim().slice(0, 20)}`;
    // Shadows and rounded corners may touch.
    const SLACK = 3;
    return things.flatMap(({ thing, box }, index) => {
      const isOutside =
        box.left < -1 || box.top < -1 || box.right > innerWidth + 1 || box.bottom > innerHeight + 1;
      const covered = things.slice(index + 1).filter((other) => {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        // The cards of a trick lie a little over one another, and never over what names them.
        return across > SLACK && down > SLACK && !(thing.matches('.laid') && other.thing.matches('.laid'));
      });
      const pairs = covered.map((other) => `${nameOf(thing)} / ${nameOf(other.thing)}`);
      return isOutside ? [`${nameOf(thing)} is off the screen`, ...pairs] : pairs;
    });
  });

async function expectRoom(page: Page, name: string) {
  const browser = await page.context().newCDPSession(page);
  for (const [width, height, font] of SCREENS) {
    await page.setViewportSize({ width, height });
    await browser.send('Page.setFontSizes', { fontSizes: { standard: font } });
    await page.evaluate(
      () => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))),
    );
    const folder = process.env['SCREENSHOTS'];
    if (folder) await page.screenshot({ path: `${folder}/room-${name}-${width}-${font}.png` });
    expect.soft(await clashes(page), `${name} at ${width}×${height}, ${font} px`).toEqual([]);
  }
}

for (const language of ['en', 'is']) {
  test(`nothing covers anything, in ${language}`, async ({ visit, server }) => {
    const page = await visit('', { language }, { hasTouch: true, reducedMotion: 'reduce' });
    for (const { name, record, seat, from, takes } of PHASES) {
      await page.goto(await server.practice(record, seat, from));
      await page.locator('.caption.asked').waitFor();
      await lookUp(page);
      if (takes) await page.locator('[data-move^="take"]').first().tap();
      // A finger raises a card, which brings the button that plays it.
      if (name !== 'the tribute') await playable(page).first().tap();
      await page.locator('.choices button').first().waitFor();
      await expectRoom(page, `${language}-${name}`);
    }
  });

  test(`nothing covers an open hand of a review, in ${language}`, async ({ visit }) => {
    for (const name of ['alkort-match-2', 'treikort-awaiting-tribute']) {
      const page = await visit('#/import', { language }, { reducedMotion: 'reduce' });
      await page.locator('textarea').fill(sampleRecord(name));
      await button(page, /^(Open|Opna)$/).click();
      await page.locator('a.button.primary').click();
      await page.locator('dialog .button.primary').last().click();
      await button(page, /^(All cards|Öll spil)/).click();
      for (let step = 1; step <= 4; step++) {
        await page.keyboard.press('ArrowRight');
        await expectRoom(page, `${language}-${name}-${step}`);
      }
    }
  });
}
