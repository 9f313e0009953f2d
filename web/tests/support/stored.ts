/** The samples of what browsers have stored, and bringing an export onto a device. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { button, open } from './play';

export const storedSample = (name: string) =>
  readFileSync(join(import.meta.dirname, '../stored', name), 'utf8');

export async function chooseFile(page: Page, content: string | Buffer) {
  await open(page, '#/backup');
  const file = { name: 'alkort.json', mimeType: 'application/json', buffer: Buffer.from(content) };
  await page.locator('input[type="file"]').setInputFiles(file);
}

export async function addFile(page: Page, content: string) {
  await chooseFile(page, content);
  await page.getByText(/^Done\./).waitFor();
}

export async function exported(page: Page) {
  await open(page, '#/backup');
  const saving = page.waitForEvent('download');
  await button(page, 'Save everything to a file').click();
  return readFileSync(await (await saving).path(), 'utf8');
}
