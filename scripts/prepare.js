// npm runs this when it packs the project or installs it from git, both of which need a build.
import { existsSync } from 'node:fs';
import { ROOT, run } from './dependencies.js';

if (!existsSync(`${ROOT}build/index.html`)) run('vite build --logLevel warn');
