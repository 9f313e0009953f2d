import type { Locator, Page } from '@playwright/test';
import { expect } from './fixtures';
import type { Server } from './server';

export const PHONE = { hasTouch: true, viewport: { width: 390, height: 720 } };

/** Longer than the pause that ends a run of taps or keys. */
export const lookUp = (page: Page) => page.waitForTimeout(600);

/** A point on the strip of a control that nothing covers, once the control can be pressed. */
export async function pointOn(control: Locator) {
  await control.scrollIntoViewIfNeeded();
  await expect(control).toHaveCSS('pointer-events', 'auto');
  const { x, y, height } = (await control.boundingBox()) ?? { x: 0, y: 0, height: 0 };
  return { x: x + 10, y: y + height / 2 };
}

/**
 * Taps twice on one spot, and runs `between` to let the screen change. The taps are stamped 200 ms apart,
 * as a phone stamps them however long the page then takes, so a loaded machine does not part them.
 */
export async function doubleTap(
  page: Page,
  point: { x: number; y: number },
  between: () => Promise<unknown>,
) {
  const session = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const tap = async (timestamp: number) => {
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [point], timestamp });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.04,
    });
  };
  await tap(start);
  await between();
  await tap(start + 0.2);
  await session.detach();
}

/** Collects the requests that would change something, as "METHOD last-part-of-the-path". */
export function changesAskedBy(page: Page) {
  const asked: string[] = [];
  page.on('request', (request) => {
    if (request.method() === 'GET') return;
    const route = request.url().split('/').at(-1);
    asked.push(route === 'requests' ? request.postDataJSON().type : `${request.method()} ${route}`);
  });
  return asked;
}

/** A table of Treikort on the server, with its host's personal link. */
export async function waitingRoom(server: Server) {
  const seats = { N: 'human', E: 'human', S: 'human' };
  const { id, token } = await server.api('POST', 'tables', {
    name: 'Þóra',
    game: 'treikort',
    seats,
    hints: false,
  });
  return { id, token, link: `#/t/${id}`, hostLink: `#/t/${id}/seat/${token}` };
}

/** Waits for the requests that have been made to be seen, and compares them. */
export async function expectOnly(page: Page, asked: string[], expected: string[]) {
  await lookUp(page);
  expect(asked).toEqual(expected);
}
