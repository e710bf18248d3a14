#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { fileURLToPath } from 'node:url';
import { renderUnicodeCompact } from 'uqr';
import { readCommand, stop } from './command.js';
import { serve } from './server.js';

const { port, host, lan } = readCommand();
const folder = fileURLToPath(new URL('../build', import.meta.url));
if (!existsSync(`${folder}/index.html`)) stop('The app is not built. Run npm run build first.', 1);

const FAILURES = {
  EADDRINUSE: `Port ${port} is already in use. Choose another with --port.`,
  EACCES: `This user may not listen on port ${port}. Choose another with --port.`,
  EADDRNOTAVAIL: `This machine does not have the address ${host}. Choose another with --host.`,
};

const server = await serve(folder, { port, host }).catch((error) =>
  stop(FAILURES[error.code] ?? `Cannot listen on ${host}: ${error.message}`, 1),
);

const addressOf = (name) =>
  `http://${name.includes(':') ? `[${name}]` : name}:${server.address().port}/`;
const isEverywhere = ['0.0.0.0', '::'].includes(host);
console.log(`Shoot! is at ${addressOf(isEverywhere ? '127.0.0.1' : host)}`);

if (lan || isEverywhere) {
  const outward = Object.values(networkInterfaces())
    .flat()
    .filter(({ family, internal }) => family === 'IPv4' && !internal);
  const addresses = (isEverywhere ? outward.map(({ address }) => address) : [host]).map(addressOf);
  console.log(
    addresses.length > 0
      ? `\nOn this network: ${addresses.join('  ')}\n${renderUnicodeCompact(addresses[0], { border: 2 })}`
      : '\nThis machine is on no local network.',
  );
  console.log('A phone can play from there, but can install the app only over HTTPS.');
} else {
  console.log('To play from a phone on this network, add --lan (npm start -- --lan).');
}
