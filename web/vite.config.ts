import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { TARGETS } from './build/browsers.ts';
import { offline } from './build/offline.ts';

export default defineConfig({
  // Relative, so that the client works under any sub-path.
  base: './',
  plugins: [svelte(), offline()],
  build: {
    target: TARGETS,
    outDir: '../crates/server/assets',
    emptyOutDir: true,
    assetsDir: 'static',
    assetsInlineLimit: 0,
    // The styles are small, and in one file their order does not depend on which pages were opened.
    cssCodeSplit: false,
    // Safari remembers a failed preload even across a reload, so trying again would never help.
    modulePreload: false,
    reportCompressedSize: false,
    rolldownOptions: {
      // Many small files would each cost a request and compress badly.
      output: { codeSplitting: { groups: [{ name: 'first-screen', tags: ['$initial'] }] } },
    },
  },
  server: {
    fs: { allow: ['.', '../messages'] },
    proxy: { '/api': { target: process.env['ALKORT_SERVER'] ?? 'http://127.0.0.1:7427', ws: true } },
  },
});
