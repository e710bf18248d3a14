import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { lightChromiumOptions } from './scripts/browsers.js';

export default defineConfig({
  // The longest tests start first, so that none is left running alone at the end.
  projects: [
    { name: 'package', testDir: 'tests/package' },
    { name: 'engines', testDir: 'tests/engines' },
    { name: 'chromium', testDir: 'tests/browser' },
  ],
  grepInvert: process.env.FULL ? undefined : /@full/,
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  // A test spends part of its time waiting for frames, which the extra worker fills.
  workers: availableParallelism() + 1,
  timeout: process.env.FULL ? 600_000 : 180_000,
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
    launchOptions: await lightChromiumOptions(
      '--host-resolver-rules=MAP living-room.test 127.0.0.1',
    ),
  },
});
