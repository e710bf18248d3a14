// A challenge as a link. Its fragment is `shoot<version>.<bytes in base64url>.<checksum>`.
import { accept, refuse, type Result } from '$lib/core/result';
import type { Challenge } from './challenge';
import { pack, unpack } from './packing';

const VERSION = 1;
/** Twice the longest link that names and statements allow. */
const LONGEST_TEXT = 50_000;

const START = /#shoot(?=\d+\.)/i;
const WHOLE = /^(\d+)\.([\w-]+)\.([\da-f]{8})/i;
/** A checksum after something that a link cannot hold. */
const END = /^\d+\..{20,}\.[\da-f]{8}/i;
/** How a chat shows that it has left something out. */
const ELLIPSIS = /^\d+\.[\w-]*[[(]?\.{3}/;
/** What is left of a link that was cut before its version. */
const STUB = /\/challenge\b|#shoot\d/i;

/** Why a text does not open. `several` means that it holds more than one challenge. */
export interface LinkProblem {
  readonly code: 'none' | 'cut' | 'altered' | 'newer' | 'huge' | 'several';
}

/** 32-bit FNV-1a, which always changes when one character does. */
export function checksumOf(text: string): string {
  const hash = [...text].reduce(
    (sum, character) => Math.imul(sum ^ character.charCodeAt(0), 0x01000193),
    0x811c9dc5,
  );
  return (hash >>> 0).toString(16).padStart(8, '0');
}

function toBase64Url(bytes: Uint8Array): string {
  const base64 = btoa(String.fromCharCode(...bytes));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}

/** `appAddress` is the full address of the app's home, with its last slash. */
export function makeLink(challenge: Challenge, appAddress: string): string {
  const content = `${VERSION}.${toBase64Url(pack(challenge))}`;
  return `${appAddress}challenge/#shoot${content}.${checksumOf(content)}`;
}

/** Undoes what chats, mail and redirects do to a link: escapes, quote marks and line breaks. */
function unwrapped(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
    .replace(/=\r?\n|[\s>\\\p{Default_Ignorable_Code_Point}]/gu, '');
}

/** Opens the link whose version begins this text. Anything may follow its checksum. */
function open(text: string): Result<Challenge, LinkProblem> {
  const [, version, body = '', checksum] = WHOLE.exec(text) ?? [];
  if (!version) return refuse({ code: END.test(text) && !ELLIPSIS.test(text) ? 'altered' : 'cut' });
  if (Number(version) > VERSION) return refuse({ code: 'newer' });
  const isIntact = checksum === checksumOf(`${version}.${body}`);
  // No bytes make base64 with a single character left over.
  const isReadable = Number(version) === VERSION && body.length % 4 !== 1;
  const challenge = isIntact && isReadable && unpack(fromBase64Url(body));
  return challenge ? accept(challenge) : refuse({ code: 'altered' });
}

/**
 * Finds the challenge in a fragment, an address or a pasted message. A whole link wins over a
 * broken one beside it, such as a chat's preview. The page's address with no fragment is `cut`.
 */
export function parseLink(text: string): Result<Challenge, LinkProblem> {
  if (text.length > LONGEST_TEXT) return refuse({ code: 'huge' });
  const plain = unwrapped(text);
  const links = plain.split(START).slice(1).map(open);
  const whole = links.filter(({ ok }) => ok);
  if (new Set(whole.map((link) => JSON.stringify(link))).size > 1)
    return refuse({ code: 'several' });
  return whole[0] ?? links.at(-1) ?? refuse({ code: STUB.test(plain) ? 'cut' : 'none' });
}
