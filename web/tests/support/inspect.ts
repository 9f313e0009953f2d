import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const SIZES = [
  { width: 320, height: 568, colorScheme: 'light' },
  { width: 740, height: 360, colorScheme: 'light' },
  { width: 1440, height: 900, colorScheme: 'dark', axe: true },
  { width: 360, height: 740, colorScheme: 'light', axe: true },
] as const;

/** One inside a closed `details` never reports its end. */
function visibleAnimationsEnded() {
  const isVisible = ({ effect }: Animation) => (effect as KeyframeEffect).target?.checkVisibility();
  return Promise.allSettled(
    document
      .getAnimations()
      .filter(isVisible)
      .map(({ finished }) => finished),
  );
}

/** Holds the screen to axe in both themes, and to the width of every size. A `table` must also fit the height. */
export async function inspect(page: Page, name: string, { table = false } = {}) {
  await page.locator('h1').waitFor({ state: 'attached' });
  for (const { width, height, colorScheme, ...checks } of SIZES) {
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    await page.evaluate(visibleAnimationsEnded);

    const folder = process.env['SCREENSHOTS'];
    if (folder) await page.screenshot({ path: join(folder, `${name}-${width}.png`) });

    const label = `${name} at ${width}`;
    const overflow = await page.evaluate(() => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return { across: scrollWidth - innerWidth, down: scrollHeight - innerHeight };
    });
    expect.soft(overflow, label).toMatchObject(table ? { across: 0, down: 0 } : { across: 0 });
    if (table) expect.soft(await coveredTools(page), label).toEqual([]);
    if ('axe' in checks) expect.soft(await violations(page), label).toEqual([]);
  }
}

/** The choices float, so a long caption could push them over the header's buttons. */
const coveredTools = (page: Page) =>
  page.evaluate(() => {
    const choices = [...document.querySelectorAll('.choices button')].map((each) =>
      each.getBoundingClientRect(),
    );
    const isCovered = (tool: Element) => {
      const { left, right, bottom } = tool.getBoundingClientRect();
      return choices.some((choice) => choice.top < bottom - 2 && choice.left < right && choice.right > left);
    };
    return [...document.querySelectorAll('header button')].filter(isCovered).map((tool) => tool.textContent);
  });

async function violations(page: Page) {
  const axe = new AxeBuilder({ page }).options({
    rules: { 'target-size': { enabled: true } },
    resultTypes: ['violations'],
  });
  const { violations } = await axe.setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
}
