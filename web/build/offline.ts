import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { build, type Plugin } from 'vite';
import type { Release } from '../src/app/release.ts';
import { TARGETS } from './browsers.ts';

const sha256 = (content: Buffer | string, encoding: 'base64' | 'hex'): string =>
  createHash('sha256').update(content).digest(encoding);

function describe(folder: string): Release {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((path) => path.replaceAll('\\', '/'))
    .filter((path) => path !== 'index.html' && statSync(join(folder, path)).isFile())
    .sort()
    .map((path) => ({ path, integrity: `sha256-${sha256(readFileSync(join(folder, path)), 'base64')}` }));
  const page = readFileSync(join(folder, 'index.html'), 'utf8');
  return { version: sha256(page + JSON.stringify(files), 'hex').slice(0, 16), files };
}

/** Names the finished build after its contents, and writes the service worker that caches exactly that. */
export const offline = (): Plugin => ({
  name: 'offline',
  apply: 'build',
  async writeBundle() {
    const { root, build: options } = this.environment.config;
    const folder = resolve(root, options.outDir);
    const release = describe(folder);
    const page = join(folder, 'index.html');
    writeFileSync(page, readFileSync(page, 'utf8').replace('not-built', release.version));
    writeFileSync(join(folder, 'release.json'), JSON.stringify(release));
    await build({
      root,
      configFile: false,
      publicDir: false,
      logLevel: 'warn',
      define: { RELEASE: JSON.stringify(release), 'process.env.NODE_ENV': '"production"' },
      build: {
        target: TARGETS,
        outDir: folder,
        emptyOutDir: false,
        // A classic script: Firefox 115 runs no module as a service worker.
        lib: {
          entry: 'src/app/service-worker/index.ts',
          formats: ['iife'],
          name: 'worker',
          fileName: () => 'service-worker.js',
        },
      },
    });
  },
});
