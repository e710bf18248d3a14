import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { playEveryMode } from '../support/modes';
import { Phone } from '../support/phone';
import { expect, playBothGames, test } from '../support/test';

const npm = (command, cwd) =>
  execSync(`npm ${command} --no-audit --no-fund`, { cwd, stdio: 'pipe' });

/** Each gives what to install. The tarball takes the build as it is; git builds the last commit. */
const SOURCES = {
  'npm pack'(folder) {
    npm(`pack --pack-destination "${folder}"`);
    return join(folder, readdirSync(folder)[0]);
  },
  'a git+file URL': () => `git+${pathToFileURL(process.cwd())}`,
};

for (const [name, sourceFor] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the shoot command serves every game and mode`, async ({ page }) => {
    const folder = mkdtempSync(join(tmpdir(), 'shoot-'));
    const source = sourceFor(folder);
    writeFileSync(join(folder, 'package.json'), '{}');
    npm(`install "${source}"`, folder);

    const server = spawn(join(folder, 'node_modules/.bin/shoot'), ['--port', '0'], { cwd: folder });
    try {
      const [greeting] = await once(server.stdout, 'data');
      const phone = await Phone.pickUp(page, String(greeting).match(/http:\/\/[\d.:]+/)[0]);
      await playBothGames(phone);
      await expect(page.getByRole('list', { name: 'Ranking' })).toContainText('40');
      await playEveryMode(phone);
    } finally {
      server.kill();
      rmSync(folder, { recursive: true });
    }
  });
}
