import { readCommand } from '../bin/command.js';
import { ensurePackages, run } from './dependencies.js';

// A mistyped option is reported now, not after the build.
readCommand();
ensurePackages();
run('vite build --logLevel warn');
await import('../bin/shoot.js');
