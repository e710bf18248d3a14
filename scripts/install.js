// Installs what the tests need and this machine lacks. With --engines, that includes WebKit and Firefox.
import { chromiumOptions, ensureEngines } from './browsers.js';
import { ensurePackages } from './dependencies.js';

ensurePackages();
await chromiumOptions();
if (process.argv.includes('--engines')) ensureEngines();
