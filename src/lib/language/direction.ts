// Plain text has no markup, so invisible marks say which way its pieces run.
import { LANGUAGES } from '$lib/core/languages';
import { language } from './messages';

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]|\p{Bidi_Control}/u;

export function isRightToLeft(): boolean {
  return LANGUAGES[language()].dir === 'rtl';
}

/** What `<bdi>` does: a name that runs against its sentence cannot reorder the score beside it. */
export function isolated(text: string): string {
  return isRightToLeft() || RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** What `dir` does, for a line that is pasted elsewhere and would follow its first letter. */
export function directed(line: string): string {
  return isRightToLeft() ? `\u200f${line}` : line;
}
