import { defineConfig } from '@playwright/test';
import tests from '../playwright.config';

export default defineConfig({
  use: tests.use,
  expect: tests.expect,
  timeout: 0,
  workers: 1,
  reporter: 'list',
  outputDir: '../test-results',
});
