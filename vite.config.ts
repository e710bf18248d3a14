import { sveltekit } from '@sveltejs/kit/vite';
import Icons from 'unplugin-icons/vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { pwaOptions } from './scripts/pwa-options.js';

export default defineConfig({
  plugins: [
    sveltekit(),
    Icons({
      compiler: 'svelte',
      scale: 1,
      iconCustomizer: (_collection, _icon, props) => {
        props['aria-hidden'] = 'true';
      },
    }),
    VitePWA(pwaOptions()),
  ],
  test: { include: ['src/**/*.test.ts', 'tests/unit/**/*.test.ts'], testTimeout: 120_000 },
});
