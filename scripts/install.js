// Installs what the tests need and this machine lacks. With --engines, that includes WebKit and Firefox.
import { chromiumOptions, ensureEngines, ensureFonts, installShell } from './browsers.js';
import { ensurePackages } from './dependencies.js';

ensurePackages();
await chromiumOptions();
ensureFonts({ everyScript: Boolean(process.env.FULL) });
installShell();
if (process.argv.includes('--engines')) ensureEngines();
