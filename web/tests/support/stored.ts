/** The samples of what browsers have stored, and bringing an export onto a device. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { button, open } from './play';

export const storedSample = (name: string) =>
  readFileSync(join(import.meta.dirname, '../stored', name), 'utf8');

const readStore = (page: Page, store: string) =>
  page.evaluate(
    (store) =>
      new Promise<[unknown, never][]>((resolve) => {
        const opening = indexedDB.open('alkort');
        opening.onsuccess = () => {
          const reading = opening.result.transaction(store);
          const [keys, values] = [
            reading.objectStore(store).getAllKeys(),
            reading.objectStore(store).getAll(),
          ];
          reading.oncomplete = () => {
            opening.result.close();
            resolve(keys.result.map((key, index) => [key, values.result[index] as never]));
          };
        };
      }),
    store,
  );

/** By `KIND/ID`. */
export const storedItems = async (page: Page) => Object.fromEntries(await readStore(page, 'items'));

/** Every change in the logs of the device's tables. */
export const storedChanges = async (page: Page) =>
  (await readStore(page, 'entries')).flatMap(([, { changes }]) => JSON.parse(changes));

/** Stores these as 0.2 did, and starts the page again. */
export async function storeAsBefore(page: Page, byKey: object) {
  await page.evaluate((entries) => {
    for (const [key, value] of entries) localStorage.setItem(key, JSON.stringify(value));
  }, Object.entries(byKey));
  await page.reload();
}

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
