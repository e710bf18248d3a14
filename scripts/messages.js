// Checks and parses the catalogues, and writes their messages and types for the app to import.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { TYPE } from '@formatjs/icu-messageformat-parser';
import { catalogueFaults } from './catalogue-faults.js';
import { partsByKey } from './first-messages.js';
import { parametersOf, parseMessage } from './icu.js';

const FOLDER = new URL('../src/lib/language/', import.meta.url);

/** What the parser writes and the formatter assumes. */
const DEFAULTS = { offset: 0, pluralType: 'cardinal', style: null };

/** Every catalogue, by its language's tag. */
export function readCatalogues() {
  const folder = new URL('catalogues/', FOLDER);
  return Object.fromEntries(
    readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => [
        basename(name, '.json'),
        JSON.parse(readFileSync(new URL(name, folder), 'utf8')),
      ]),
  );
}

/** An unchanged file is left alone, so that nothing which watches it wakes. */
function write(name, text) {
  const file = new URL(`generated/${name}`, FOLDER);
  mkdirSync(new URL('.', file), { recursive: true });
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

/** A parsed message without what src/lib/language/packed.ts can put back. */
function pack(message) {
  const elements = message.map(({ children, options, ...element }) => {
    if (element.type === TYPE.literal) return element.value;
    const choices = Object.entries(options ?? {}).map(([name, { value }]) => [name, pack(value)]);
    return {
      ...element,
      children: children && pack(children),
      options: options && Object.fromEntries(choices),
    };
  });
  return elements.length === 1 && typeof elements[0] === 'string' ? elements[0] : elements;
}

/** These keys' messages, as the app fetches them. The keys are sent once, for all languages. */
function packed(catalogue, keys) {
  const messages = keys.map((key) => pack(parseMessage(key, catalogue[key])));
  return JSON.stringify(messages, (name, value) => (DEFAULTS[name] === value ? undefined : value));
}

function typesOf(english) {
  const lines = Object.entries(english).map(([key, text]) => {
    const parameters = Object.entries(parametersOf(parseMessage(key, text)));
    const fields = parameters.map(([name, type]) => `${name}: ${type}`);
    return `  '${key}': ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'undefined'};`;
  });
  return `import type { Value } from '../value';\n\nexport interface Parameters {\n${lines.join('\n')}\n}\n`;
}

export function writeMessages() {
  const catalogues = readCatalogues();
  const faults = Object.entries(catalogues).flatMap(([language, catalogue]) =>
    catalogueFaults(language, catalogue, catalogues.en),
  );
  if (faults.length > 0) throw new Error(`The catalogues have faults:\n${faults.join('\n')}`);

  const parts = partsByKey(Object.keys(catalogues.en));
  for (const part of ['first', 'menus', 'pages', 'rest']) {
    const keys = Object.keys(catalogues.en).filter((key) => parts[key] === part);
    write(`keys.${part}.json`, JSON.stringify(keys));
    for (const [language, catalogue] of Object.entries(catalogues))
      write(`${language}.${part}.json`, packed(catalogue, keys));
  }
  write('parameters.ts', typesOf(catalogues.en));
}
