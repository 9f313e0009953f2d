import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import { test as base, expect } from './fixtures';
import { BINARY, ROOT } from './server';

const SUB_PATH = '/games/alkort/';
const TYPES = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css', '.svg': 'image/svg+xml' };
const COMPRESSED = [...Object.keys(TYPES), '.json', '.txt'];

/** What `alkort site` writes, under a sub-path of a host that only serves files. */
export class Site {
  folder = mkdtempSync(join(tmpdir(), 'alkort-site-'));
  /** Whether the host compresses text, and lets browsers keep files for ten minutes. */
  isThrifty = false;
  /** Every request so far, with the size of the body that answered it. */
  requests: { path: string; bytes: number; isOpen: boolean }[] = [];
  /** Runs before a file is sent, and may delay it. */
  beforeSending: (path: string) => unknown = () => undefined;
  #port = 0;
  #host = createServer(({ url = '' }, response) => this.#send(url.replace(/\?.*/, ''), response));

  /** A secure context, so it has a service worker. */
  get url() {
    return `http://127.0.0.1:${this.#port}${SUB_PATH}`;
  }

  get plainHttpUrl() {
    return this.url.replace('127.0.0.1', 'alkort.test');
  }

  write(...flags: string[]) {
    execFileSync(BINARY, ['site', this.folder, ...flags]);
    return this;
  }

  /** Replaces the site with a real build that has another tagline. The old files go, as on most hosts. */
  async publishNextBuild(tagline: string) {
    const retag = {
      name: 'retag',
      transform: (code: string) => code.replace(/(?<=\\ntagline = ).*?(?=\\n)/, tagline),
    };
    const outDir = mkdtempSync(join(tmpdir(), 'alkort-site-'));
    await build({ root: join(ROOT, 'web'), logLevel: 'error', plugins: [retag], build: { outDir } });
    const page = join(outDir, 'index.html');
    writeFileSync(page, readFileSync(page, 'utf8').replace('content="server"', 'content="static"'));
    this.#replaceFolder(outDir);
  }

  /** Replaces the site with a copy of `folder`. */
  publish(folder: string) {
    const copy = mkdtempSync(join(tmpdir(), 'alkort-site-'));
    cpSync(folder, copy, { recursive: true });
    this.#replaceFolder(copy);
  }

  #replaceFolder(next: string) {
    const older = this.folder;
    this.folder = next;
    rmSync(older, { recursive: true });
  }

  async #send(address: string, response: ServerResponse) {
    const path = address.startsWith(SUB_PATH) ? address.slice(SUB_PATH.length) || 'index.html' : address;
    const request = { path, bytes: 0, isOpen: true };
    response.on('close', () => (request.isOpen = false));
    this.requests.push(request);
    await this.beforeSending(path);
    let body = await readFile(join(this.folder, path)).catch(() => null);
    if (!body || path === address) {
      const notFound = await readFile(join(this.folder, '404.html')).catch(() => '');
      return response.writeHead(404, { 'Content-Type': TYPES['.html'] }).end(notFound);
    }
    response.setHeader('Content-Type', TYPES[extname(path)] ?? 'application/octet-stream');
    if (this.isThrifty) response.setHeader('Cache-Control', 'max-age=600');
    if (this.isThrifty && COMPRESSED.includes(extname(path))) {
      response.setHeader('Content-Encoding', 'gzip');
      body = gzipSync(body);
    }
    request.bytes = body.length;
    response.end(body);
  }

  async start() {
    await once(this.#host.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = (this.#host.address() as AddressInfo).port;
    return this;
  }

  stop() {
    this.#host.close();
    this.#host.closeAllConnections();
  }

  dispose() {
    this.stop();
    rmSync(this.folder, { recursive: true });
  }
}

export const test = base.extend<{ site: Site }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await new Site().write().start();
    await use(site);
    site.dispose();
  },
});

/** The engine's code and the bots' networks. */
export const isEngineFile = (path: string) => /\.(gzip|bin)$/.test(path);

export const readyOffline = (page: Page) => page.getByText('Ready for offline use');

export { expect };
