import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';

export default defineConfig({
  // Relative, so that the client works under a proxy's sub-path.
  base: './',
  plugins: [svelte(), compression({ algorithms: ['gzip', 'brotliCompress'] })],
  build: {
    outDir: '../crates/server/assets',
    emptyOutDir: true,
    assetsDir: 'static',
    assetsInlineLimit: 0,
    modulePreload: false,
  },
  server: {
    fs: { allow: ['.', '../messages'] },
    proxy: { '/api': { target: process.env['ALKORT_SERVER'] ?? 'http://127.0.0.1:7427', ws: true } },
  },
});
