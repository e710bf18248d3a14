export function formatCount(count: number): string {
  return count.toLocaleString('en');
}

/** "Alice, Bob and Zoë". */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(items);
}

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]|\p{Bidi_Control}/u;

/** What `<bdi>` does, for plain text: a right-to-left name cannot reorder the score beside it. */
export function isolated(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

let dates: Intl.DateTimeFormat | undefined;

export function formatDate(time: number): string {
  dates ??= new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return dates.format(time);
}

/** The name of a date's weekday. A bare date is read as UTC, so it is written in UTC too. */
export function formatWeekday(day: string, weekday: 'narrow' | 'long'): string {
  return new Date(day).toLocaleDateString('en', { weekday, timeZone: 'UTC' });
}
