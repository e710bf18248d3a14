import { baseOf } from '$lib/core/languages';
import { language } from './messages';

/** The shown language, with the digits of the keys and the scoreboard, whatever its own are. */
export function locale(): string {
  return `${language()}-u-nu-latn`;
}

export function formatCount(count: number): string {
  return count.toLocaleString(locale());
}

/** "Alice, Bob and Zoë". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat(language() === 'en' ? 'en-GB' : language()).format(items);
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]|\p{Bidi_Control}/u;

/** What `<bdi>` does, for plain text: a right-to-left name cannot reorder the score beside it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

const DATE = { dateStyle: 'medium', timeStyle: 'short', numberingSystem: 'latn' } as const;

const dates = new Map<string, Intl.DateTimeFormat>();

/** A language as the device's region writes it, if the device is set to that language. */
function regionalFormOf(tag: string): string {
  const device = new Intl.DateTimeFormat().resolvedOptions().locale;
  return baseOf(device) === baseOf(tag) ? device : tag;
}

export function formatDate(time: number): string {
  const tag = language();
  const format = dates.get(tag) ?? new Intl.DateTimeFormat(regionalFormOf(tag), DATE);
  dates.set(tag, format);
  return format.format(time);
}

/** The name of a date's weekday. A bare date is read as UTC, so it is written in UTC too. */
export function formatWeekday(day: string, weekday: 'narrow' | 'long'): string {
  return new Date(day).toLocaleDateString(language(), { weekday, timeZone: 'UTC' });
}
