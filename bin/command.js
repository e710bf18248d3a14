import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';

const HELP = `Serves Shoot!, two games for one phone.

Usage: shoot [options]      or, in a clone: npm start -- [options]

  -p, --port <number>   the port to listen on (default 4173, or $PORT; 0 picks a free one)
      --host <address>  the address to listen on (default 127.0.0.1)
      --lan             serve the local network too, and show a QR code for phones
  -h, --help            show this help
  -v, --version         show the version`;

const OPTIONS = {
  port: { type: 'string', short: 'p', default: process.env.PORT || '4173' },
  host: { type: 'string' },
  lan: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

export function stop(message, status) {
  console[status === 0 ? 'log' : 'error'](message);
  process.exit(status);
}

function parse() {
  try {
    return parseArgs({ options: OPTIONS }).values;
  } catch (error) {
    return stop(`${error.message}\nTry shoot --help.`, 2);
  }
}

/** Reads the command line. It answers --help, --version and mistakes itself, and exits. */
export function readCommand() {
  const { port, host, lan, help, version } = parse();
  if (help) stop(HELP, 0);
  if (version)
    stop(JSON.parse(readFileSync(new URL('../package.json', import.meta.url))).version, 0);
  if (!/^\d+$/.test(port) || Number(port) > 65535)
    stop(`The port must be a whole number from 0 to 65535, not "${port}".`, 2);
  if (host === '') stop('The host cannot be empty. Try --host 127.0.0.1, or --lan.', 2);
  return { port: Number(port), host: host ?? (lan ? '0.0.0.0' : '127.0.0.1'), lan };
}
