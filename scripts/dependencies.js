import { spawn, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

function atRoot(options = {}) {
  const PATH = `${ROOT}node_modules/.bin${delimiter}${process.env.PATH}`;
  const env = { ...process.env, PATH, ...options.env };
  return { cwd: ROOT, shell: true, stdio: 'inherit', ...options, env };
}

function fail(command) {
  console.error(`\nFailed: ${command}`);
  process.exit(1);
}

/** Runs a command at the project's root, and says whether it succeeded. */
export function succeeds(command, options) {
  return spawnSync(command, atRoot(options)).status === 0;
}

/** Runs a command, and stops this process if it fails. */
export function run(command, options) {
  if (!succeeds(command, options)) fail(command);
}

/** Runs commands side by side, and stops this process, once all have ended, if any failed. */
export async function runTogether(commands, options) {
  const ends = await Promise.all(
    commands.map((command) => once(spawn(command, atRoot(options)), 'exit')),
  );
  const failed = commands.find((_, index) => ends[index][0] !== 0);
  if (failed) fail(failed);
}

/** Installs the packages, unless those of this very lockfile are there. */
export function ensurePackages() {
  const stamp = `${ROOT}node_modules/.lockfile-hash`;
  const hash = createHash('sha256')
    .update(readFileSync(`${ROOT}package-lock.json`))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === hash) return;
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
  writeFileSync(stamp, hash);
}
