/** A hand and its review in Firefox and WebKit. Playwright drives only its own builds, so this is WebDriver. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Builder, By, error, until, type WebDriver, type WebElement } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { expect, test } from './support/site';

const PATIENCE_MS = 60_000;
const TOO_EARLY = [error.ElementNotInteractableError, error.ElementClickInterceptedError];

const BROWSERS = {
  Firefox: {
    command: (port: number) => ['geckodriver', `--port=${port}`, '--websocket-port=0'],
    capabilities: { browserName: 'firefox', 'moz:firefoxOptions': { args: ['-headless'] } },
  },
  WebKit: {
    command: (port: number) => ['xvfb-run', '--auto-servernum', 'WebKitWebDriver', `--port=${port}`],
    capabilities: { browserName: 'MiniBrowser' },
  },
};

const find = (browser: WebDriver, locator: By) => browser.wait(until.elementLocated(locator), PATIENCE_MS);
const labelled = (text: string) =>
  By.xpath(`//*[self::a or self::button or self::span][normalize-space()="${text}"]`);

/** Firefox's driver reloads past the service worker, as a player does only by holding Shift. */
async function reopen(browser: WebDriver, url: string) {
  await browser.get('about:blank');
  await browser.get(url);
}

/** Clicks until the control has gone, since the page ignores a click on one that has only just appeared. */
async function use(browser: WebDriver, control: WebElement) {
  const hasGone = (fault: unknown) => {
    if (fault instanceof error.StaleElementReferenceError) return true;
    if (TOO_EARLY.some((kind) => fault instanceof kind)) return false;
    throw fault;
  };
  await browser.wait(() => control.click().then(() => false, hasGone), PATIENCE_MS, undefined, 600);
}

/** Plays until a dialog is open, and resolves to its text. */
async function playHand(browser: WebDriver) {
  for (;;) {
    const choice = await find(browser, By.css('[data-card][aria-disabled="false"], dialog'));
    const [dialog] = await browser.findElements(By.css('dialog'));
    if (dialog) return dialog.getText();
    await use(browser, choice);
  }
}

for (const [name, { command, capabilities }] of Object.entries(BROWSERS)) {
  test(`${name} plays a hand and reviews it, with the host gone`, async ({ site }) => {
    const port = await findFreePort('127.0.0.1');
    const [program, ...args] = command(port);
    // In a process group of its own, so that the browser and its display end with it.
    const driver = spawn(program, args, { detached: true, stdio: 'ignore' });
    await once(driver, 'spawn');
    try {
      const address = `http://127.0.0.1:${port}`;
      await waitForServer(address, PATIENCE_MS);
      const browser = await new Builder().usingServer(address).withCapabilities(capabilities).build();
      await browser.get(site.url);
      await browser.executeScript(() =>
        localStorage.setItem('alkort.settings', '{"language":"en","speed":"instant","level":"expert"}'),
      );
      await reopen(browser, site.url);
      await find(browser, labelled('Ready for offline use'));
      site.stop();
      await reopen(browser, site.url);

      await use(browser, await find(browser, labelled('Play Treikort')));
      expect(await playHand(browser)).toContain('Hand 1 of 3 is over');
      await use(browser, await find(browser, labelled('Review')));
      await find(browser, By.css('[role="img"][aria-label^="Expected tricks: "]'));
      await browser.quit();
    } finally {
      process.kill(-Number(driver.pid));
    }
  });
}
