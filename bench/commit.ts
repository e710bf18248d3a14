// Builds another commit of this project, to be timed beside this one.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from '../scripts/dependencies.js';

/** Gives the commit's short name and the folder of its build, which is kept for the next run. */
export function buildCommit(commit: string) {
  const git = (...words) => execFileSync('git', words, { encoding: 'utf8' }).trim();
  const name = git('rev-parse', '--verify', '--short', `${commit}^{commit}`);
  const cwd = join(tmpdir(), `shoot-bench-${name}`);
  const folder = join(cwd, 'build');
  if (!existsSync(join(folder, 'sw.js'))) {
    mkdirSync(cwd, { recursive: true });
    git('archive', '--output', join(cwd, 'source.tar'), name);
    run('tar -xf source.tar && npm ci --include=dev --ignore-scripts --no-audit --no-fund', {
      cwd,
    });
    run('npx svelte-kit sync && npm run --silent build', {
      cwd,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
  return { name, folder };
}
