import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { defineConfig } from '@playwright/test';

const onPath = (process.env['PATH'] ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));

/** What one does alone, which either backend can host. */
const SOLO = /(matches|learning)\.spec/;

export default defineConfig<{ soloBackend: 'device' | 'server' | 'either' }>({
  testDir: 'tests',
  timeout: 240_000,
  expect: { timeout: 20_000 },
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  projects: [
    { name: 'device', testMatch: SOLO, use: { soloBackend: 'device' } },
    { name: 'server', testMatch: SOLO, use: { soloBackend: 'server' } },
    { name: 'rest', testIgnore: SOLO },
  ],
  use: {
    viewport: { width: 360, height: 740 },
    locale: 'en-GB',
    actionTimeout: 20_000,
    launchOptions: {
      executablePath: process.env['CHROMIUM'] ?? onPath.find(existsSync),
      // Like a LAN address, and unlike localhost, this name is not a secure context.
      args: ['--host-resolver-rules=MAP alkort.test 127.0.0.1', '--disable-quic', '--disable-gpu'],
    },
  },
});
