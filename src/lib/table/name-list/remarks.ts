// Parts each name from what was written beside it.
import { leftOutAs, type Found, type LeftOut } from './reading';
import { isTitle, SUFFIX } from './vocabulary';

const ADDRESS = /^\S+@\S+\.\S+$|^https?:/;
/** A note in brackets or after a dash or colon, an address, a phone number, "+1", or a tick. */
const REMARK =
  / ?[([].{0,200}[)\]]$| [-–—=] .*|:.*| \S+@\S+$| \+?\p{Nd}[\p{Nd} -]{6,}$| \+\d$| ?[✓✔✅☑]\uFE0F?$/u;
/** The end of a sentence. The stop after an initial or "Jr" is part of the name. */
const FULL_STOP = /([\p{L}\p{M}]{2})[.!…。！।]+$/u;
const ENDS_IN_SUFFIX = new RegExp(` ${SUFFIX}\\.$`, 'i');

/** A number after a name is a score only when every name has one. */
const SCORE = / \p{Nd}+$/u;

function parted(cell: string, hasScores: boolean): { whole: string; name: string; remark: string } {
  const whole = ENDS_IN_SUFFIX.test(cell) ? cell : cell.replace(FULL_STOP, '$1');
  const at = whole.search(hasScores && !REMARK.test(whole) ? SCORE : REMARK);
  if (at <= 0) return { whole, name: whole, remark: '' };
  return {
    whole,
    name: whole.slice(0, at).trim(),
    remark: whole.slice(at).replace(/^[ :=–—-]+/, ''),
  };
}

/** Drops remarks, addresses and stray titles. A saved player's name is never touched. */
export function withoutRemarks(
  { names: cells, leftOut }: Found,
  saved: ReadonlySet<string>,
): Found {
  // When most are called "Team" something, the teams are the players.
  const hasTitles = cells.filter(isTitle).length <= cells.length / 2;
  const hasScores = cells.length > 1 && cells.every((cell) => SCORE.test(cell));
  const wholesByName = new Map<string, Set<string>>();
  for (const { name, whole } of cells.map((cell) => parted(cell, hasScores)))
    wholesByName.set(name, (wholesByName.get(name) ?? new Set<string>()).add(whole));

  const names: string[] = [];
  const dropped: LeftOut[] = [];
  for (const cell of cells) {
    const { whole, name, remark } = parted(cell, hasScores);
    if (saved.has(cell)) names.push(cell);
    else if (ADDRESS.test(cell)) dropped.push({ text: cell, reason: 'detail' });
    else if (hasTitles && isTitle(hasScores ? whole : name))
      dropped.push({ text: cell, reason: 'heading' });
    // A remark stays when it is all that tells two people apart, as in "Ana (5B)" and "Ana (5C)".
    else if (wholesByName.get(name)?.size !== 1) names.push(whole);
    else {
      names.push(name);
      dropped.push(...leftOutAs('detail', [remark]));
    }
  }
  return { names, leftOut: [...leftOut, ...dropped] };
}
