import type { Bout } from '$lib/core/bout';
import { isolated } from '$lib/language/format';
import { entrantOf } from './career';

export interface HeadToHead {
  wins: number;
  losses: number;
  ties: number;
}

/** One player's record against each other. In a field, whoever placed higher won the pair's duel. */
export function rivalriesOf(bouts: readonly Bout[], key: string): Map<string, HeadToHead> {
  const rivalries = new Map<string, HeadToHead>();
  for (const bout of bouts) {
    const own = entrantOf(bout, key);
    if (!own || own.verdict === 'none') continue;
    for (const other of bout.sides) {
      // Several computers share one key, and the best of them stands for all.
      if (
        !other.key ||
        other.key === key ||
        other.verdict === 'none' ||
        entrantOf(bout, other.key) !== other
      )
        continue;
      const record = rivalries.get(other.key) ?? { wins: 0, losses: 0, ties: 0 };
      record[own.place < other.place ? 'wins' : own.place > other.place ? 'losses' : 'ties']++;
      rivalries.set(other.key, record);
    }
  }
  return rivalries;
}

/** "Alice leads 14 to 9". */
export function rivalrySentence(name: string, rivalName: string, record?: HeadToHead): string {
  if (!record) return 'Your first meeting';
  const { wins, losses } = record;
  if (wins === losses) return `All square at ${wins} each`;
  return `${isolated(wins > losses ? name : rivalName)} leads ${Math.max(wins, losses)} to ${Math.min(wins, losses)}`;
}
