import { defineConfig } from '@playwright/test';
import { lightChromiumOptions } from './scripts/browsers.js';

export default defineConfig({
  projects: [
    { name: 'chromium', testDir: 'tests/browser' },
    { name: 'engines', testDir: 'tests/engines' },
    { name: 'package', testDir: 'tests/package' },
  ],
  grepInvert: process.env.FULL ? undefined : /@full/,
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  workers: '100%',
  timeout: process.env.FULL ? 1_800_000 : 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    actionTimeout: 15_000,
    // Tests of animation and of the worker switch these back on.
    contextOptions: { reducedMotion: 'reduce' },
    serviceWorkers: 'block',
    launchOptions: await lightChromiumOptions('--host-resolver-rules=MAP living-room.test 127.0.0.1'),
  },
});
