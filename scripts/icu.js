// Reads one ICU message.
import { parse, TYPE } from '@formatjs/icu-messageformat-parser';

/** The markup that a message may use. Message.svelte draws it. */
const TAGS = ['b', 'em', 'mark'];

const PARAMETER_TYPES = {
  [TYPE.argument]: 'Value',
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.select]: 'string | boolean',
};

/** Every element of a parsed message, those within choices and tags too. */
export function elementsOf(message) {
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
