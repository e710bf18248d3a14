// Parses the catalogue, and writes its messages and their types for the app to import.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { partsByKey } from './first-messages.js';

const FOLDER = new URL('../src/lib/language/', import.meta.url);

/** The markup that a message may use. Message.svelte draws it. */
const TAGS = ['b', 'em', 'mark'];

const PARAMETER_TYPES = {
  [TYPE.argument]: 'Value',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.select]: 'string | boolean',
};

/** Every element of a parsed message, those within choices and tags too. */
function elementsOf(message) {
  return message.flatMap((element) => [
    element,
    ...elementsOf(element.children ?? []),
    ...Object.values(element.options ?? {}).flatMap(({ value }) => elementsOf(value)),
  ]);
}

/** A message's parameters with their types. The narrowest use of each decides. */
export function parametersOf(message) {
  const types = {};
  for (const { type, value } of elementsOf(message)) {
    if (type in PARAMETER_TYPES && (types[value] ?? 'Value') === 'Value')
      types[value] = PARAMETER_TYPES[type];
  }
  return types;
}

export function parseMessage(key, text) {
  try {
    const message = parse(text, { captureLocation: false });
    const tag = elementsOf(message).find(
      ({ type, value }) => type === TYPE.tag && !TAGS.includes(value),
    );
    if (tag) throw new Error(`<${tag.value}> is not one of ${TAGS.join(', ')}`);
    return message;
  } catch (error) {
    throw new Error(`The message "${key}" is wrong: ${error.message}`, { cause: error });
  }
}

/** An unchanged file is left alone, so that nothing which watches it wakes. */
function write(name, text) {
  const file = new URL(`generated/${name}`, FOLDER);
  mkdirSync(new URL('.', file), { recursive: true });
  if (!existsSync(file) || readFileSync(file, 'utf8') !== text) writeFileSync(file, text);
}

export function writeMessages() {
  const catalogue = JSON.parse(readFileSync(new URL('catalogues/en.json', FOLDER), 'utf8'));
  const messages = Object.entries(catalogue).map(([key, text]) => [key, parseMessage(key, text)]);

  const isPlain = (message) => message.length === 1 && message[0].type === TYPE.literal;
  const packed = messages.map(([key, message]) => [
    key,
    isPlain(message) ? message[0].value : message,
  ]);
  const parts = partsByKey(Object.keys(catalogue));
  for (const part of ['first', 'pages', 'rest']) {
    const own = packed.filter(([key]) => parts[key] === part);
    write(`en.${part}.json`, JSON.stringify(Object.fromEntries(own)));
  }

  const lines = messages.map(([key, message]) => {
    const fields = Object.entries(parametersOf(message)).map(([name, type]) => `${name}: ${type}`);
    return `  '${key}': ${fields.length > 0 ? `{ ${fields.join('; ')} }` : 'undefined'};`;
  });
  write(
    'parameters.ts',
    `import type { Value } from '../value';\n\nexport interface Parameters {\n${lines.join('\n')}\n}\n`,
  );
}
