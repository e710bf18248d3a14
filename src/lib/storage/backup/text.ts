import { accept, refuse, type Result } from '$lib/core/result';

const MEGABYTE = 1_000_000;
export const LARGEST_BACKUP = 300 * MEGABYTE;
/** A real backup nests six deep. */
const DEEPEST_NESTING = 32;

const TOO_LARGE = `That is too large. A backup can be up to ${LARGEST_BACKUP / MEGABYTE} MB.`;

/** JSON starts with an ASCII character, so even without a BOM a zero byte gives UTF-16 away. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

export async function readText(file: Blob): Promise<Result<string>> {
  if (file.size > LARGEST_BACKUP) return refuse(TOO_LARGE);
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    // Streaming lets a file that is cut in mid-character be reported as cut off.
    return accept(
      new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes, { stream: true }),
    );
  } catch {
    return refuse('That is not a Shoot! backup: it is not UTF-8 or UTF-16 text.');
  }
}

const [QUOTE, BACKSLASH, OPEN_LIST, CLOSE_LIST, OPEN_RECORD, CLOSE_RECORD] = Array.from(
  '"\\[]{}',
  (mark) => mark.charCodeAt(0),
);

/** Follows the brackets without building anything, so that hostile nesting costs nothing. */
function scan(text: string): 'closed' | 'open' | 'tooDeep' {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === QUOTE) inString = !inString;
    else if (inString) index += Number(code === BACKSLASH);
    else if (code === CLOSE_LIST || code === CLOSE_RECORD) depth--;
    else if ((code === OPEN_LIST || code === OPEN_RECORD) && ++depth > DEEPEST_NESTING)
      return 'tooDeep';
  }
  return depth > 0 ? 'open' : 'closed';
}

export function parseJson(typed: string): Result<unknown> {
  if (typed.length > LARGEST_BACKUP) return refuse(TOO_LARGE);
  const text = typed.trim();
  if (!text) return refuse('That is empty. Choose a backup file, or paste its text.');
  const shape = scan(text);
  if (shape === 'tooDeep')
    return refuse(`That is nested too deeply: a backup never goes past ${DEEPEST_NESTING} levels.`);
  if (!text.startsWith('{')) return refuse('That is not a Shoot! backup.');
  if (shape === 'open')
    return refuse('That backup is cut off before its end. Export or copy it again.');
  try {
    return accept(JSON.parse(text));
  } catch {
    return refuse('That backup is damaged: it is not valid JSON.');
  }
}
