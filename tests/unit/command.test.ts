import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { afterAll, expect, it, vi } from 'vitest';
import { serve } from '../../bin/server.js';

const server = await serve('build', { port: 0, host: '127.0.0.1' });
const { port } = server.address();
afterAll(() => server.close());

it.each([
  [['--help'], 0, '--port <number>'],
  [['--version'], 0, JSON.parse(readFileSync('package.json', 'utf8')).version],
  [['--port', 'eighty'], 2, 'whole number from 0 to 65535'],
  [['--port', '70000'], 2, 'whole number from 0 to 65535'],
  [['--prot'], 2, 'shoot --help'],
  [['--port', String(port)], 1, 'already in use'],
])('answers %j with status %i', (options, status, message) => {
  const answer = spawnSync(process.execPath, ['bin/shoot.js', ...options], { encoding: 'utf8' });
  expect([answer.status, status === 0 ? answer.stdout : answer.stderr]).toEqual([
    status,
    expect.stringContaining(message),
  ]);
});

it('shows a QR code for the local network, and says what needs HTTPS', async () => {
  const command = spawn(process.execPath, [
    'bin/shoot.js',
    '--lan',
    '--host',
    '127.0.0.1',
    '--port',
    '0',
  ]);
  let output = '';
  command.stdout.on('data', (text) => (output += text));
  await vi
    .waitFor(() => expect(output).toMatch(/█.*install the app only over HTTPS/s), 30_000)
    .finally(() => command.kill());
});

it.each([
  ['/hoops/', 200],
  ['/hoops?match=1', 308],
  ['/nowhere/', 404],
  ['/%E0%A4%A', 404],
  ['/..%2fpackage.json', 404],
])('serves %s with status %i', async (path, status) => {
  expect((await fetch(`http://127.0.0.1:${port}${path}`, { redirect: 'manual' })).status).toBe(
    status,
  );
});
