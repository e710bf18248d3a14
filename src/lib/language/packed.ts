// A message travels parsed, with its plain words as bare strings. scripts/messages.js packs it.

const LITERAL = 0;

/** Words, or a list of words and of the parser's elements, which may hold further lists. */
export type Packed = string | readonly (string | Element)[];

interface Element {
  readonly children?: Packed;
  readonly options?: Readonly<Record<string, Packed>>;
}

/** The message as its parser wrote it. */
export function unpacked(message: Packed): object[] {
  return [message].flat().map((element) => {
    if (typeof element === 'string') return { type: LITERAL, value: element };
    const options = Object.entries(element.options ?? {}).map(([name, option]) => [
      name,
      { value: unpacked(option) },
    ]);
    return {
      ...element,
      children: unpacked(element.children ?? []),
      options: Object.fromEntries(options),
    };
  });
}
