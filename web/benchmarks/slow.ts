import type { Page } from '@playwright/test';

const SLOWDOWN = 4;

export async function slowDown(page: Page) {
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
}
